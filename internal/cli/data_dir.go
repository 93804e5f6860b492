package cli

import (
	"github.com/spf13/cobra"

	"github.com/scarbook/scarbook/internal/store"
)

// addDataDir gives cmd and its subcommands a --data flag, and returns a function that says where campaigns are kept.
func addDataDir(cmd *cobra.Command) func() (string, error) {
	dir := cmd.PersistentFlags().String("data", "", "keep campaigns in `DIR` (default $SCARBOOK_DATA, or your user's data directory)")
	return func() (string, error) {
		if *dir != "" {
			return *dir, nil
		}
		return store.DefaultDir()
	}
}
