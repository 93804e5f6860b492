package cli

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/rest"
	"github.com/scarbook/scarbook/sheet"
)

type restFlags struct {
	level, hp, nights, maxHP, con int
	with                          []string
	haven                         bool
}

type restReport struct {
	Rule       rest.Rule   `json:"rest"`
	Die        int         `json:"die"`
	Roll       string      `json:"roll"`
	Conditions []string    `json:"conditions"`
	Working    string      `json:"working"`
	HP         int         `json:"hp"`
	MeanHP     []float64   `json:"mean_hp"`
	Nights     []restNight `json:"nights"`
	Notes      []string    `json:"notes"`
}

type restNight struct {
	Low  int `json:"likely_low"` // 8 mornings in 10 fall in this range
	High int `json:"likely_high"`
	Best int `json:"best"`
}

func newRest(term *terminal) *cobra.Command {
	defaults := rest.DefaultSettings()
	cmd := &cobra.Command{
		Use:   "rest --level N [--hp N] [--with wet,cold] [--nights N]",
		Short: "Show the rest die, and exact hit points night by night",
		Long: "Show the rest die that a camp gives, and the hit points to expect each morning. Nothing is simulated.\n\n" +
			"Conditions: " + strings.Join(defaults.ConditionNames(), ", ") + ".",
		Example: "  scarbook rest --level 3 --with wet,cold,hungry\n  scarbook rest --level 3 --hp 9 --with bed,hot-meal,clean --nights 3",
		Args:    cobra.NoArgs,
	}
	var f restFlags
	flags := cmd.Flags()
	flags.IntVar(&f.level, "level", 0, "the sleeper's level, `N`")
	flags.IntVar(&f.hp, "hp", 0, "the `N` hit points that they lie down with")
	flags.StringSliceVar(&f.with, "with", nil, "the `CONDITIONS` of every night, with commas between")
	flags.IntVar(&f.nights, "nights", 7, "show `N` nights")
	flags.IntVar(&f.maxHP, "max-hp", 0, "classic rest: their maximum of `N` hit points")
	flags.IntVar(&f.con, "con", 1, "classic rest: their Constitution bonus, `N`")
	flags.BoolVar(&f.haven, "haven", false, "classic rest: they sleep in a safe haven")
	needsOneOf(cmd, "level")
	house := addRules(cmd, term)
	cmd.RunE = func(*cobra.Command, []string) error {
		rules, err := house.rules()
		if err != nil {
			return err
		}
		report, err := f.report(rules)
		if err != nil {
			return err
		}
		return show(term, report, printRest)
	}
	return cmd
}

func (f restFlags) report(rules *houserules.Rules) (restReport, error) {
	conditions, err := rules.Rest.Declare(slices.DeleteFunc(f.with, func(word string) bool { return strings.TrimSpace(word) == "" }))
	if err = cmp.Or(
		input.At(err, "--with"), flagWithin("level", f.level, 0, 100), flagWithin("hp", f.hp, 0, sheet.MaxPoints),
		flagWithin("nights", f.nights, 1, 1000), flagWithin("max-hp", f.maxHP, 0, 1000), flagWithin("con", f.con, -10, 30),
	); err != nil {
		return restReport{}, err
	}
	who := rules.Sleeper(&sheet.Sheet{Level: &f.level, Con: &f.con}, harm.Body{})
	who.HP, who.MaxHP, who.Conditions, who.Haven = f.hp, f.maxHP, conditions, f.haven

	report := restReport{Rule: rules.Rest.Rule, Conditions: conditions, HP: f.hp, Notes: restNotes(rules, who)}
	if report.Rule == rest.Classic {
		if f.maxHP == 0 {
			return report, input.Errorf("classic rest heals up to a maximum; give it with --max-hp")
		}
		report.Die, _ = rules.Rest.ClassicHeals.Max()
		report.Roll, report.Working = rules.Rest.ClassicHeals.Plus(f.con).String(), "classic"
	} else {
		report.Die, report.Working = rules.Rest.Sides(conditions), rules.Rest.Working(conditions)
		report.Roll = dice.Of(max(1, who.Level), report.Die).String()
	}
	for _, outlook := range rules.Rest.Outlooks(who, f.nights) {
		low, high := outlook.Likely()
		report.MeanHP = append(report.MeanHP, outlook.Mean())
		report.Nights = append(report.Nights, restNight{Low: low, High: high, Best: outlook[len(outlook)-1].Value})
	}
	return report, nil
}

func restNotes(rules *houserules.Rules, who rest.Sleeper) []string {
	switch {
	case !who.Heals:
		return []string{fmt.Sprintf("Under %s this sleeper has no hit points to restore; the roll only clears exhaustion (Scarbook's ruling).", rules.Name())}
	case rules.Rest.Rule == rest.Classic:
		return []string{"A night with a meal adds the roll, up to the maximum. A safe haven heals all."}
	case who.Level > 0 && rules.Rest.HPCap > 0:
		return []string{fmt.Sprintf("A total that beats current hit points replaces them, up to the hp_cap of %d.", rules.Rest.HPCap)}
	}
	return []string{"A total that beats current hit points replaces them. They never fall, and there is no maximum."}
}

func printRest(w io.Writer, r restReport) {
	fmt.Fprintf(w, "Rest die: %s\nEach night roll %s, starting from %d HP.\n\n", r.Working, strong.Render(r.Roll), r.HP)
	const columns = "%5s  %8s  %13s  %7s  %s"
	fmt.Fprintln(w, faint.Render(strings.TrimRight(fmt.Sprintf(columns, "Night", "Mean HP", "8 times in 10", "At best", ""), " ")))
	most := float64(max(1, r.Nights[len(r.Nights)-1].Best))
	for i, night := range r.Nights {
		line := fmt.Sprintf(columns, fmt.Sprint(i+1), fmt.Sprintf("%.2f", r.MeanHP[i]), fmt.Sprintf("%d to %d", night.Low, night.High),
			fmt.Sprint(night.Best), histogramBar(r.MeanHP[i]/most))
		fmt.Fprintln(w, strings.TrimRight(line, " "))
	}
	fmt.Fprintf(w, "\n%s\n", faint.Render(strings.Join(r.Notes, " ")))
}
