package cli

import (
	"github.com/spf13/cobra"

	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/odds"
)

// methodFlags are the flags that say how to get odds.
type methodFlags struct {
	cmd  *cobra.Command
	seed *seed
	odds.Options
}

// addMethod gives cmd --method, --fights, --workers and --seed.
func addMethod(cmd *cobra.Command) *methodFlags {
	flags := &methodFlags{cmd: cmd, seed: addSeed(cmd)}
	cmd.Flags().StringVar((*string)(&flags.Method), "method", string(odds.Auto), "`auto`, exact or simulate")
	completeFlag(cmd, "method", func() []odds.Method { return odds.Methods })
	cmd.Flags().Int64Var(&flags.Fights, "fights", odds.DefaultFights, "simulate `N` fights")
	cmd.Flags().IntVar(&flags.Workers, "workers", 0, "simulate on `N` cores (default: all)")
	return flags
}

func (f *methodFlags) options() (odds.Options, error) {
	switch {
	case f.Fights < 1:
		return f.Options, input.Errorf("--fights must be at least 1")
	case f.Workers < 1 && f.cmd.Flags().Changed("workers"):
		return f.Options, input.Errorf("--workers must be at least 1")
	}
	f.Seed = f.seed.value
	return f.Options, nil
}
