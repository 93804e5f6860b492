package cli

import (
	"context"
	"errors"
	"io"

	"github.com/spf13/cobra"

	"github.com/scarbook/scarbook/fight"
	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/odds"
)

func newOdds(term *terminal) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "odds FILE",
		Short: "Say how a fight ends: who wins, how long it takes, and who is hurt",
		Long: `Say how a fight ends: who wins, how long it takes, and who is hurt.

The answer is exact if that is quick, and otherwise simulated. Ctrl-C stops a long
simulation and prints what it has so far.`,
		Example: `  scarbook example skirmish > skirmish.yaml
  scarbook odds skirmish.yaml
  scarbook odds skirmish.yaml --rules soak --fights 10000000 --seed 1`,
		Args: cobra.ExactArgs(1),
	}
	rules, method := addRules(cmd, term).addBestiary(cmd), addMethod(cmd)
	study := addStudy(cmd, term, method)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		options, err := method.options()
		if err != nil {
			return err
		}
		e, err := rules.encounter(args[0])
		if err != nil {
			return err
		}
		if study.given() {
			return study.runOne(e)
		}
		return showOdds(cmd, term, e.Fight(), e.Rules, options)
	}
	return cmd
}

func showOdds(cmd *cobra.Command, term *terminal, f *fight.Fight, rules *houserules.Rules, options odds.Options) error {
	ctx, stop := interruptible(cmd)
	defer stop()
	bar := newProgress("Simulating")
	options.Progress = bar.show
	result, err := odds.Compute(ctx, f, options)
	bar.clear()
	if errors.Is(err, context.Canceled) {
		err = errInterrupted
	}
	if result == nil {
		return err
	}
	return errors.Join(show(term, result, func(w io.Writer, r *odds.Result) { printOdds(w, r, rules) }), err)
}

var errInterrupted = errors.New("interrupted")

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
