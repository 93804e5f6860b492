package cli

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/scarbook/scarbook/encounter"
	"github.com/scarbook/scarbook/fight"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/lab"
	"github.com/scarbook/scarbook/odds"
)

func newBalance(term *terminal) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "balance FILE",
		Short: "Find how many foes make a fight as deadly as you want",
		Long: fmt.Sprintf(`Find how many foes make a fight as deadly as you want.

It tries from 1 to %d of one foe, and gives the count whose chance is nearest, with its
neighbours. A death is someone on the first side dead, or left dying in a lost fight.
Large fights are simulated fewer times, to keep it quick, unless you give --fights.`, lab.MaxFoes),
		Example: `  scarbook example skirmish > skirmish.yaml
  scarbook balance skirmish.yaml --death 10%
  scarbook balance skirmish.yaml --win 75% --rules soak
  scarbook balance skirmish.yaml --target Mira.dead=20%
  scarbook balance skirmish.yaml --win 90% --vary Party.attack=0..10`,
		Args: cobra.ExactArgs(1),
	}
	rules, method, aim := addRules(cmd, term).addBestiary(cmd), addMethod(cmd), addAim(cmd)
	foe := cmd.Flags().String("foe", "", "count the member called `NAME` (default: the most numerous of the second side)")
	vary := cmd.Flags().String("vary", "", "turn `KEY=VALUES` in place of a count, such as Ogre.hd=1..12")
	takesOneOf(cmd, "foe", "vary")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		options, err := method.options()
		if err != nil {
			return err
		}
		e, err := rules.encounter(args[0])
		if err != nil {
			return err
		}
		sweep, err := sweepToBalance(e, *foe, *vary)
		if err != nil {
			return err
		}
		return aim.balance(term, e.Fight(), sweep.Dial(e), options)
	}
	return cmd
}

func sweepToBalance(e *encounter.Encounter, foe, vary string) (lab.Sweep, error) {
	if vary != "" {
		sweep, err := lab.ParseSweep(e, vary)
		return sweep, input.At(err, "--vary")
	}
	sweep, err := lab.CountOf(e, foe)
	return sweep, input.At(err, "--foe")
}

// aimFlags say what the balancer aims at.
type aimFlags struct {
	cmd               *cobra.Command
	death, win, other string
}

// addAim gives cmd --death, --win and --target.
func addAim(cmd *cobra.Command) *aimFlags {
	f := &aimFlags{cmd: cmd}
	cmd.Flags().StringVar(&f.death, "death", "10%", "aim at this `CHANCE` of a death on the first side")
	cmd.Flags().StringVar(&f.win, "win", "", "aim at this `CHANCE` that the first side wins")
	cmd.Flags().StringVar(&f.other, "target", "", "aim at another `MEASURE=CHANCE`, such as loss=5% or Brann.dead=20%")
	takesOneOf(cmd, "death", "win", "target")
	return f
}

func (f *aimFlags) target(in *fight.Fight) (target lab.Target, err error) {
	flag, key, chance := "--death", lab.Death.Key, f.death
	if f.win != "" {
		flag, key, chance = "--win", lab.Win.Key, f.win
	} else if f.other != "" {
		flag = "--target"
		key, chance, _ = strings.Cut(f.other, "=")
	}
	target, err = lab.ParseTarget(key, chance, in)
	return target, input.At(err, flag)
}

// balance turns a dial of a fight to the aim, and prints where it came to rest.
func (f *aimFlags) balance(term *terminal, in *fight.Fight, dial lab.Dial, method odds.Options) error {
	target, err := f.target(in)
	if err != nil {
		return err
	}
	options := lab.Options{Options: method}
	if !f.cmd.Flags().Changed("fights") {
		options.Effort = lab.Brisk
	}
	answer, err := withProgress(f.cmd, "Simulating", func(ctx context.Context, report func(done, all int64)) (*lab.Answer, error) {
		options.Progress = report
		return lab.Balance(ctx, dial, target, options)
	})
	if err != nil {
		return err
	}
	return showHarmless(term, answer, func(w io.Writer, a *lab.Answer) { printBalance(w, a, target.Measure) })
}

func printBalance(w io.Writer, a *lab.Answer, measure lab.Measure) {
	study := &lab.Study{Results: a.Results}
	fmt.Fprintf(w, "%s · %s\n%s\n\n", strong.Render(study.Title()), a.Rules, faint.Render(a.Basis()))
	fmt.Fprintf(w, "%s: aiming at %s.\n", measure.Title, a.Wanted())
	if a.Reached {
		fmt.Fprintf(w, "%s is nearest, at %s.\n", strong.Render(a.Vary+" = "+a.Value), odds.Percent(a.Chance))
	}
	if caveat := a.Caveat(); caveat != "" {
		fmt.Fprintln(w, blood.Render(caveat))
	}
	measures := []lab.Measure{measure}
	for _, other := range study.Telling([]lab.Measure{lab.Win, lab.Draw, lab.Death, lab.Rounds}) {
		if other.Key != measure.Key {
			measures = append(measures, other)
		}
	}
	fmt.Fprintln(w)
	printPoints(w, a.Vary, a.Results, measures)
	printList(w, "Notes", study.Notes())
	printList(w, "Our rulings that this rests on", study.Rulings())
}
