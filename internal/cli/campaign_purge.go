package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/internal/live"
	"github.com/scarbook/scarbook/internal/store"
)

func (d *desk) newPurge() *cobra.Command {
	return &cobra.Command{
		Use:     "purge NAME",
		Short:   "Erase a deleted campaign for good, with its backups",
		Example: "  scarbook campaign delete \"The Barrow\"\n  scarbook campaign purge \"The Barrow\"",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			name := strings.Join(args, " ")
			if name == "" {
				return input.Errorf("name the campaign to erase")
			}
			erased, err := withTables(d, func(tables *live.Tables) (store.Summary, error) {
				found, err := findCampaign(tables, name, true)
				if err != nil {
					return found, err
				}
				return found, tables.Purge(found.ID)
			})
			if err != nil {
				return err
			}
			return showHarmless(d.term, erased, func(w io.Writer, c store.Summary) {
				fmt.Fprintf(w, "Erased %s, and its backups.\n", strong.Render(input.Printable(c.Name)))
			})
		},
	}
}
