package cli

import (
	"context"
	"errors"
	"io"

	"github.com/spf13/cobra"

	"github.com/scarbook/scarbook/fight"
	"github.com/scarbook/scarbook/houserules"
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
	result, err := withProgress(cmd, "Simulating", func(ctx context.Context, report func(done, all int64)) (*odds.Result, error) {
		options.Progress = report
		return odds.Compute(ctx, f, options)
	})
	if result == nil {
		return err
	}
	return errors.Join(showHarmless(term, result, func(w io.Writer, r *odds.Result) { printOdds(w, r, rules) }), err)
}
