package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/internal/live"
	"github.com/scarbook/scarbook/internal/store"
)

type exportReport struct {
	File string `json:"file"`
}

func (d *desk) newExport() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "export [FILE]",
		Short:   "Write the whole campaign as one JSON file, secrets and all",
		Long:    "Write the whole campaign as one JSON file, secrets and all. A name that ends in .gz is compressed.\nWith no FILE, it goes to standard output.",
		Example: "  scarbook campaign export barrow.json\n  scarbook campaign export -c \"The Barrow\" barrow.json.gz",
		Args:    cobra.MaximumNArgs(1),
	}
	force := cmd.Flags().Bool("force", false, "replace FILE if it exists")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if len(args) == 0 || args[0] == "-" {
			return d.sit(func(s seat) error { return s.Export(d.term.out) })
		}
		path := args[0]
		if old, err := os.Stat(path); err == nil && (!*force || !old.Mode().IsRegular()) {
			return &input.Error{File: path, Cause: "this exists already: pick another name, or pass --force to replace a file"}
		}
		err := d.sit(func(s seat) error { return s.tables.Store().ExportFile(s.ID, path) })
		if pathErr, ok := errors.AsType[*fs.PathError](err); ok && pathErr.Op == "open" {
			return &input.Error{File: path, Cause: fmt.Sprint(pathErr.Err)}
		} else if err != nil {
			return err
		}
		return showHarmless(d.term, exportReport{path}, func(w io.Writer, r exportReport) { fmt.Fprintf(w, "Wrote %s.\n", input.Printable(r.File)) })
	}
	return cmd
}

func (d *desk) newRestore() *cobra.Command {
	return &cobra.Command{
		Use:     "restore FILE",
		Short:   "Read an export or a backup into a new campaign",
		Long:    "Read an export or a backup into a new campaign. No campaign is ever overwritten.",
		Example: "  scarbook campaign restore barrow.json",
		Args:    cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			return d.report("Restored %s as a campaign of its own.", func(tables *live.Tables) (string, error) {
				return readFile(d.term, args[0], tables.Store().Restore)
			})
		},
	}
}

type backupsReport struct {
	Backups []store.Backup `json:"backups"`
}

func (d *desk) newBackups() *cobra.Command {
	return &cobra.Command{
		Use:     "backups",
		Short:   "List the campaign's automatic backups, which 'restore' reads",
		Example: "  scarbook campaign backups",
		Args:    cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			backups, err := atTable(d, func(s seat) ([]store.Backup, error) { return s.tables.Backups(s.ID) })
			if err != nil {
				return err
			}
			return showHarmless(d.term, backupsReport{backups}, printBackups)
		},
	}
}

func printBackups(w io.Writer, report backupsReport) {
	for _, backup := range report.Backups {
		fmt.Fprintf(w, "%s  %7s  %s\n", backup.Taken.Local().Format(time.DateTime), humanize.Bytes(uint64(backup.Size)), backup.Path)
	}
	if len(report.Backups) == 0 {
		fmt.Fprintln(w, "There are none yet.")
	}
}
