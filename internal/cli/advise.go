package cli

import (
	"context"
	"fmt"
	"io"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/spf13/cobra"

	"github.com/scarbook/scarbook/fight"
	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/odds"
)

func newAdvise(term *terminal) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "advise FILE",
		Short: "Find the first side's best play, and what it is worth",
		Long: `Find the first side's best play against the other's tactics: whom to attack, and
when to soak, twist, shatter or aim.

A fight that is too large to solve gets the best tactics that simulation can find.`,
		Example: `  scarbook example duel > duel.yaml
  scarbook advise duel.yaml --rules soak
  scarbook advise duel.yaml --life Brann`,
		Args: cobra.ExactArgs(1),
	}
	rules, method := addRules(cmd, term).addBestiary(cmd), addMethod(cmd)
	goal := addGoal(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		options, err := method.options()
		if err != nil {
			return err
		}
		e, err := rules.encounter(args[0])
		if err != nil {
			return err
		}
		return showAdvice(cmd, term, e.Fight(), e.Rules, *goal, options)
	}
	return cmd
}

// addGoal gives cmd a --life flag.
func addGoal(cmd *cobra.Command) *odds.Goal {
	var goal odds.Goal
	cmd.Flags().StringVar(&goal.Life, "life", "", "play for the life of the character with this `NAME`, not for the win")
	return &goal
}

func showAdvice(cmd *cobra.Command, term *terminal, f *fight.Fight, rules *houserules.Rules, goal odds.Goal, options odds.Options) error {
	advice, err := withProgress(cmd, "Solving", func(ctx context.Context, report func(done, all int64)) (*odds.Advice, error) {
		options.Progress = report
		return odds.Advise(ctx, f, goal, options)
	})
	if err != nil {
		return err
	}
	return showHarmless(term, advice, func(w io.Writer, advice *odds.Advice) {
		printMatch(w, f.Sides[0].Name, f.Sides[1].Name, rules)
		printAdvice(w, advice)
	})
}

func printAdvice(w io.Writer, a *odds.Advice) {
	basis, best := "Exact.", "best play"
	if a.Method == odds.Simulate {
		best = "best found"
		basis = fmt.Sprintf("Estimated from %s simulated fights with seed %d, to %s.\n"+
			"These are the best tactics found; perfect play would do at least as well.", thousands(a.Fights), *a.Seed, odds.Within(*a.Margin))
	}
	for line := range strings.SplitSeq(basis, "\n") {
		fmt.Fprintln(w, faint.Render(line))
	}

	goal, width := "win", len("Wins")
	if a.Life != nil {
		goal, width = "live", lipgloss.Width(a.Life.Name+" lives")
	}
	fmt.Fprintf(w, "\n%s%s\n", padded("", width), faint.Render(fmt.Sprintf("%13s%13s", "as written", best)))
	row := func(label string, written, best float64) {
		fmt.Fprintf(w, "%s%13s%s\n", padded(label, width), odds.Percent(written), strong.Render(fmt.Sprintf("%13s", odds.Percent(best))))
	}
	row("Wins", a.WinAsWritten, a.Win)
	if a.Life != nil {
		row(a.Life.Name+" lives", a.Life.AsWritten, a.Life.Best)
	}
	printList(w, "How to play", a.Advice)
	if a.Method == odds.Exact {
		fmt.Fprintf(w, "\nWith no more than these lines, the chance to %s is about %s.\n", goal, odds.Percent(a.Followed))
	}
}
