package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/statblock"
)

const maxFolderFiles = 50_000

// statBlockFiles are the endings of the files that are read from a folder.
var statBlockFiles = []string{".md", ".markdown", ".txt", ".csv", ".tsv", ".json", ".jsonl", ".db", ".yaml", ".yml", ".html", ".htm"}

// addBestiary gives cmd a --bestiary flag.
func (f *ruleFlags) addBestiary(cmd *cobra.Command) *ruleFlags {
	cmd.Flags().StringArrayVar(&f.books, "bestiary", nil, "add your own monsters from `FILE`, or a folder, in any form that 'scarbook import' reads")
	return f
}

// monsters reads the referee's own. An entry that cannot be read is reported, since it may be the one that is wanted.
func (f *ruleFlags) monsters(rules *houserules.Rules) ([]statblock.Monster, error) {
	batch, err := readMonsters(f.term, statblock.Reader{Rules: rules}, f.books)
	printProblems(f.term.err, batch.Problems)
	if err == nil && len(f.books) > 0 && len(batch.Monsters) == 0 {
		err = input.At(input.Errorf("no monster could be read"), "--bestiary")
	}
	return batch.Monsters, err
}

// readMonsters reads files, folders, and standard input for "-".
func readMonsters(term *terminal, reader statblock.Reader, paths []string) (all statblock.Batch, err error) {
	for _, path := range paths {
		files := []string{path}
		if info, err := os.Stat(path); path != "-" && err == nil && info.IsDir() {
			if files, err = filesIn(path, &all); err != nil {
				return all, err
			}
		}
		for _, file := range files {
			batch, err := readFile(term, file, reader.Read)
			if fault, ok := errors.AsType[*input.Error](err); ok && file != path {
				batch.Problems = []statblock.Problem{{File: file, Line: fault.Line, Cause: fault.Cause, Skipped: true}}
			} else if err != nil {
				return all, err
			}
			if all.Add(batch); len(all.Monsters) > statblock.MaxMonsters {
				return statblock.Batch{}, input.Errorf("that is more than the limit of %s monsters; read fewer files at once", thousands(statblock.MaxMonsters))
			}
		}
	}
	return all, nil
}

// filesIn lists a folder's files, less the hidden ones, and reports those that it passes over.
func filesIn(folder string, batch *statblock.Batch) (files []string, err error) {
	seen := 0
	err = fs.WalkDir(os.DirFS(folder), ".", func(inner string, entry fs.DirEntry, err error) error {
		path := filepath.Join(folder, inner)
		switch seen++; {
		case seen > maxFolderFiles:
			return &input.Error{File: folder, Cause: fmt.Sprintf("the folder holds more than the limit of %s files", thousands(maxFolderFiles))}
		case err != nil:
			batch.Problems = append(batch.Problems, statblock.Problem{File: path, Cause: err.Error(), Skipped: true})
		case inner != "." && strings.HasPrefix(entry.Name(), ".") && entry.IsDir():
			return fs.SkipDir
		case entry.IsDir() || strings.HasPrefix(entry.Name(), "."):
		case entry.Type().IsRegular() && slices.Contains(statBlockFiles, strings.ToLower(filepath.Ext(path))):
			files = append(files, path)
		default:
			batch.Problems = append(batch.Problems, statblock.Problem{File: path, Cause: "this does not look like a file of stat blocks; name it to have it read", Skipped: true})
		}
		return nil
	})
	return files, err
}

// bestiaryOutput is the flags that write monsters as a bestiary file.
type bestiaryOutput struct {
	path, format string
	force        bool
}

var bestiaryWriters = map[string]func(io.Writer, []statblock.Monster) error{"yaml": statblock.WriteYAML, "csv": statblock.WriteCSV}

func addBestiaryOutput(cmd *cobra.Command) *bestiaryOutput {
	out := &bestiaryOutput{}
	cmd.Flags().StringVarP(&out.path, "out", "o", "", "write a bestiary `FILE`: CSV if its name ends in .csv, or else YAML")
	cmd.Flags().StringVar(&out.format, "format", "", "write a bestiary as `yaml` or csv, to standard output if there is no --out")
	cmd.Flags().BoolVar(&out.force, "force", false, "let --out replace a file")
	return out
}

func (o *bestiaryOutput) toStdout() bool { return o.path == "-" || o.path == "" && o.format != "" }

func (o *bestiaryOutput) check() (err error) {
	if o.format != "" {
		if o.format, err = input.OneOf("format", o.format, []string{"yaml", "csv"}); err != nil {
			return input.At(err, "--format")
		}
	}
	if _, err := os.Stat(o.path); err == nil && !o.force && !o.toStdout() {
		return &input.Error{File: o.path, Cause: "this file is already there; add --force to replace it"}
	}
	return nil
}

func (o *bestiaryOutput) write(term *terminal, monsters []statblock.Monster) error {
	format := "yaml"
	if strings.EqualFold(filepath.Ext(o.path), ".csv") {
		format = "csv"
	}
	write := bestiaryWriters[cmp.Or(o.format, format)]
	switch {
	case o.toStdout() && term.json:
		return input.Errorf("standard output can hold the bestiary or --json, not both; give --out a file")
	case o.toStdout():
		return write(term.out, monsters)
	case o.path == "":
		return nil
	}
	var data bytes.Buffer
	if err := write(&data, monsters); err != nil {
		return err
	}
	err := os.WriteFile(o.path, data.Bytes(), 0o666)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return &input.Error{File: o.path, Cause: pathErr.Err.Error()}
	}
	return err
}
