package cli

import (
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/scarbook/scarbook/encounter"
	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/lab"
	"github.com/scarbook/scarbook/statblock"
)

// variantFlags are the flags that say which rules to set side by side.
type variantFlags struct {
	ruleFlags
	systems    []string
	houseFiles []string
}

func addVariants(cmd *cobra.Command, term *terminal) *variantFlags {
	f := &variantFlags{ruleFlags: ruleFlags{term: term}}
	f.addBestiary(cmd)
	cmd.Flags().StringSliceVar(&f.systems, "rules", nil, "only these harm `SYSTEMS`, such as hp,soak (default: all)")
	completeFlag(cmd, "rules", systemNames)
	cmd.Flags().StringArrayVar(&f.houseFiles, "house-rules", nil, "take settings and tables from `FILE`; give it twice to compare two")
	return f
}

func (f *variantFlags) read(path string) (variants []lab.Variant, err error) {
	if len(f.houseFiles) > 1 {
		return f.readHouses(path)
	}
	if len(f.houseFiles) == 1 {
		f.houseFile = f.houseFiles[0]
	}
	e, err := f.encounter(path)
	if err != nil {
		return nil, err
	}
	variants, err = lab.Under(e, f.systems...)
	return variants, input.At(err, "--rules")
}

// readHouses reads the fight under each house-rules file: in the harm system that it leads to, unless --rules names some.
func (f *variantFlags) readHouses(path string) (variants []lab.Variant, err error) {
	source, err := readFile(f.term, path, input.ReadYAML)
	if err != nil {
		return nil, err
	}
	monsters, err := f.monsters(houserules.Default())
	if err != nil {
		return nil, err
	}
	for i, name := range f.houseFiles {
		if name == path || slices.Contains(f.houseFiles[:i], name) {
			return nil, input.Errorf("%s is given twice; give each file once", input.Quote(name))
		}
		house := input.Value{}
		if name != "none" {
			if house, err = readFile(f.term, name, readHouse); err != nil {
				return nil, err
			}
		}
		e, err := encounter.Reader{Monsters: statblock.Sheets(monsters)}.Overruled(source, house)
		if err != nil {
			return nil, err
		}
		systems := f.systems
		if systems == nil {
			systems = []string{e.Rules.Name()}
		}
		under, err := lab.Variant{Name: input.Printable(name), Encounter: e}.Under(systems...)
		if err != nil {
			return nil, input.At(err, "--rules")
		}
		variants = append(variants, under...)
	}
	return variants, nil
}

// readHouse checks a house-rules file on its own, so that its faults are blamed on it.
func readHouse(name string, r io.Reader) (input.Value, error) {
	house, err := input.ReadYAML(name, r)
	rules := houserules.Default()
	if err == nil {
		err = rules.DecodeFile(house, input.Fields(&houserules.File{}))
	}
	if err == nil {
		_, err = rules.Apply(house)
	}
	return house, err
}
