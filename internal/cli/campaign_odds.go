package cli

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/expedition"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/internal/api"
	"github.com/scarbook/scarbook/internal/report"
	"github.com/scarbook/scarbook/lab"
	"github.com/scarbook/scarbook/odds"
	"github.com/scarbook/scarbook/statblock"
)

// now returns the campaign as it stands, for long work that needs no store.
func (d *desk) now() (*campaign.Campaign, error) {
	return atTable(d, func(s seat) (*campaign.Campaign, error) { return s.Now(), nil })
}

// withMatchup makes cmd work on the fight that its arguments name: by default the running one, or else the only one that waits.
func (d *desk) withMatchup(cmd *cobra.Command, work func(*campaign.Campaign, campaign.Matchup, odds.Options) error) *cobra.Command {
	method := addMethod(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		options, err := method.options()
		if err != nil {
			return err
		}
		c, err := d.now()
		if err != nil {
			return err
		}
		ref := campaign.Ref(strings.Join(args, " "))
		if view := c.View(campaign.Referee); ref == "" && len(view.Fights) == 1 && (view.Fight == nil || view.Fight.Status == campaign.Aftermath) {
			ref = view.Fights[0].ID.Ref()
		}
		matchup, err := c.Matchup(campaign.Referee, ref)
		if err != nil {
			return err
		}
		return work(c, matchup, options)
	}
	return cmd
}

func (d *desk) newOdds() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "odds [FIGHT]",
		Short:   "Say how the present fight, or a prepared one, ends for the party as it stands",
		Example: "  scarbook campaign odds\n  scarbook campaign odds Ambush",
	}
	return d.withMatchup(cmd, func(c *campaign.Campaign, m campaign.Matchup, options odds.Options) error {
		return showOdds(cmd, d.term, m.Fight, c.Rules(), options)
	})
}

func (d *desk) newAdvise() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "advise [FIGHT]",
		Short:   "Find the party's best play in the present fight, or a prepared one",
		Example: "  scarbook campaign advise\n  scarbook campaign advise Ambush --life Maud",
	}
	goal := addGoal(cmd)
	return d.withMatchup(cmd, func(c *campaign.Campaign, m campaign.Matchup, options odds.Options) error {
		return showAdvice(cmd, d.term, m.Fight, c.Rules(), *goal, options)
	})
}

func (d *desk) newBalance() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "balance [FIGHT]",
		Short:   "Find how many of a fight's foes are fair for the party as it stands",
		Example: "  scarbook campaign balance Ambush --death 10%\n  scarbook campaign balance Ambush --win 75% --foe goblin",
	}
	aim := addAim(cmd)
	name := cmd.Flags().String("foe", "", "count the foes called `NAME` (default: the first)")
	return d.withMatchup(cmd, func(_ *campaign.Campaign, m campaign.Matchup, options odds.Options) error {
		foe, err := report.Foe(m, *name)
		if err != nil {
			return input.At(err, "--foe")
		}
		return aim.balance(d.term, m.Fight, lab.Copies(m.Fight, foe), options)
	})
}

func (d *desk) newWeigh() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "weigh",
		Short:   "Say what each answer to the open choice does to the party's chances",
		Example: "  scarbook campaign weigh",
		Args:    cobra.NoArgs,
	}
	seed := addSeed(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		c, err := d.now()
		if err != nil {
			return err
		}
		p, _ := d.question(c.View(campaign.Referee).Prompts)
		dilemma, open := c.Dilemma(campaign.Referee, p.ID)
		if !open || len(p.Options) == 0 {
			return input.Errorf("no choice in a blow is open; 'advise' looks at the whole fight")
		}
		r, err := withProgress(cmd, "Weighing", func(ctx context.Context, _ func(done, all int64)) (r api.PromptAdvice, err error) {
			r.Who = report.AtStake(dilemma)
			r.Win, r.Life, err = report.Weigh(ctx, dilemma, seed.value)
			return r, err
		})
		if err != nil {
			return err
		}
		return showHarmless(d.term, r, printWeighing)
	}
	return cmd
}

func printWeighing(w io.Writer, r api.PromptAdvice) {
	rows := [][]string{{"", "Party wins", r.Who + " lives"}}
	for i, option := range r.Win.Options {
		label := fmt.Sprintf("%d  %s", i+1, campaign.Text(option.Name).For(campaign.Referee))
		rows = append(rows, []string{label, odds.Percent(option.Chance), odds.Percent(r.Life.Options[i].Chance)})
	}
	printFigures(w, rows)
	basis := "Exact, with best play from here on."
	if r.Win.Method != odds.Exact || r.Life.Method != odds.Exact {
		basis = "Simulated with the tactics as written, to " + odds.Within(max(r.Win.Margin, r.Life.Margin)) + "."
	}
	fmt.Fprintln(w, faint.Render(basis))
}

func (d *desk) newExpedition() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "expedition FILE",
		Short:   "Work out who comes home, if the party sets out as it stands",
		Long:    "Play the legs and orders of an expedition file with the campaign's party, wounds, rules and monsters.\nThe file's members and harm system are left out. 'scarbook expedition --help' describes the file.",
		Example: "  scarbook example expedition > barrow.yaml\n  scarbook campaign expedition barrow.yaml",
		Args:    cobra.ExactArgs(1),
	}
	f := addExpedition(cmd, d.term)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		return f.run(func() (*expedition.Expedition, error) {
			c, err := d.now()
			if err != nil {
				return nil, err
			}
			source, err := readFile(d.term, args[0], input.ReadYAML)
			if err != nil {
				return nil, err
			}
			reader := expedition.Reader{Campaign: c, Monsters: statblock.Sheets(monstersOf(c))}
			return reader.Decode(source.With([]string{"members"}, input.Value{}).With([]string{"rules"}, input.Value{}))
		})
	}
	return cmd
}
