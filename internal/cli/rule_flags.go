package cli

import (
	"github.com/spf13/cobra"

	"github.com/scarbook/scarbook/encounter"
	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/statblock"
)

// ruleFlags are the flags that say which rules are in force. --rules overrides a file's own `rules`,
// and a file's own `rules` and `settings` override --house-rules.
type ruleFlags struct {
	term      *terminal
	system    string
	houseFile string
	books     []string // of the referee's own monsters
}

// addHouseRules gives cmd a --house-rules flag.
func addHouseRules(cmd *cobra.Command, term *terminal) *ruleFlags {
	flags := &ruleFlags{term: term}
	cmd.Flags().StringVar(&flags.houseFile, "house-rules", "", "take settings and tables from `FILE`")
	return flags
}

// addRules gives cmd --rules as well.
func addRules(cmd *cobra.Command, term *terminal) *ruleFlags {
	flags := addHouseRules(cmd, term)
	cmd.Flags().StringVar(&flags.system, "rules", "", "the harm `SYSTEM`, such as soak; 'scarbook rules --help' lists them")
	completeFlag(cmd, "rules", systemNames)
	return flags
}

// rules returns the rules in force.
func (f *ruleFlags) rules() (rules *houserules.Rules, err error) {
	if f.houseFile == "" {
		rules = houserules.Default()
	} else if rules, err = readFile(f.term, f.houseFile, houserules.Read); err != nil {
		return nil, err
	}
	if f.system == "" {
		return rules, nil
	}
	rules, err = rules.Under(f.system)
	return rules, input.At(err, "--rules")
}

// reader returns the rules and the monsters against which to read a kind of file.
func (f *ruleFlags) reader(kind, path string) (encounter.Reader, error) {
	if path == "-" && f.houseFile == "-" {
		return encounter.Reader{}, input.Errorf("standard input can hold the %s or the house rules, not both", kind)
	}
	rules, err := f.rules()
	if err != nil {
		return encounter.Reader{}, err
	}
	monsters, err := f.monsters(rules)
	return encounter.Reader{Rules: rules, Monsters: statblock.Sheets(monsters)}, err
}

// encounter reads an encounter file under the rules in force.
func (f *ruleFlags) encounter(path string) (*encounter.Encounter, error) {
	reader, err := f.reader("encounter", path)
	if err != nil {
		return nil, err
	}
	e, err := readFile(f.term, path, reader.Read)
	if err != nil || f.system == "" {
		return e, err
	}
	return e.Under(f.system)
}
