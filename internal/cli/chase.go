package cli

import (
	"cmp"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/travel"
)

type chaseReport struct {
	Result   travel.Result `json:"result"`
	Move     int           `json:"move"`
	Fatigue  int           `json:"fatigue"`
	ToEscape int           `json:"to_escape"`
	ToLead   *int          `json:"to_lead"` // null if no whole number matches the rate
}

func newChase(term *terminal) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "chase --move FEET --fatigue N",
		Short: "Settle a chase",
		Long: "Settle a chase by comparing the new Fatigue that a character takes with the enemy's movement rate in tens of feet.\n" +
			"More shakes the enemy off (or runs it down), the same leads it where they like, and less is caught.",
		Example: "  scarbook chase --move 90 --fatigue 10",
		Args:    cobra.NoArgs,
	}
	var report chaseReport
	cmd.Flags().IntVar(&report.Move, "move", 0, "the enemy's movement rate, in `FEET` a turn")
	cmd.Flags().IntVar(&report.Fatigue, "fatigue", 0, "the `N` points of new Fatigue taken, which must fit in free slots")
	needsOneOf(cmd, "move")
	needsOneOf(cmd, "fatigue")
	house := addHouseRules(cmd, term)
	cmd.RunE = func(*cobra.Command, []string) error {
		if err := cmp.Or(flagWithin("move", report.Move, 0, 10_000), flagWithin("fatigue", report.Fatigue, 0, 10_000)); err != nil {
			return err
		}
		rules, err := house.rules()
		if err != nil {
			return err
		}
		report.Result = rules.Travel.Chase(report.Move, report.Fatigue)
		report.ToEscape, _ = rules.Travel.Price(report.Move, travel.Escapes)
		if points, possible := rules.Travel.Price(report.Move, travel.Leads); possible {
			report.ToLead = &points
		}
		return show(term, report, printChase)
	}
	return cmd
}

func flagWithin(name string, value, least, most int) error {
	if value < least || value > most {
		return input.Errorf("--%s: %d is out of range; use %d to %d", name, value, least, most)
	}
	return nil
}

func printChase(w io.Writer, r chaseReport) {
	verdict := map[travel.Result]string{
		travel.Escapes: strong.Render("Escapes") + ": the enemy is shaken off, or run down.",
		travel.Leads:   strong.Render("Leads") + " the enemy wherever they like.",
		travel.Caught:  blood.Render("Caught") + ".",
	}
	fmt.Fprintln(w, verdict[r.Result])
	fmt.Fprintf(w, "%d Fatigue against %d': it takes %d to escape", r.Fatigue, r.Move, r.ToEscape)
	if r.ToLead != nil {
		fmt.Fprintf(w, ", %d to lead it", *r.ToLead)
	}
	fmt.Fprintln(w, ".")
	if r.Result == travel.Caught && r.Fatigue > 0 {
		fmt.Fprintln(w, faint.Render("That too little Fatigue is no better than none is Scarbook's ruling."))
	}
}
