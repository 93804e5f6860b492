package cli

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/scarbook/scarbook/travel"
	"github.com/scarbook/scarbook/trip"
)

const tripHelp = `Plan a journey under the Fatigue rules: the quickest schedule of marches and rests,
who holds the party up, and what a mule or a dropped item would save; or why it cannot be done.

A trip file lists members, which are sheets as in an encounter file, and a route:

  members:
    - {name: Brann, con: 2, gear: [sword, {name: chain mail, slots: 3}], rides: Dobbin}
    - {name: Dobbin, animal: riding horse}
    - {name: Cart, vehicle: cart, coins: 2000}
    - {animal: mule, count: 2, pulls: Cart}
  route: [4 road to Ashby (haven), 2 road]`

func newTrip(term *terminal) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "trip FILE",
		Short:   "Plan the quickest way to make a journey",
		Long:    tripHelp,
		Example: "  scarbook example trip > caravan.yaml\n  scarbook trip caravan.yaml\n  scarbook trip caravan.yaml --house-rules ours.yaml --json",
		Args:    cobra.ExactArgs(1),
	}
	house := addHouseRules(cmd, term).addBestiary(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		reader, err := house.reader("trip", args[0])
		if err != nil {
			return err
		}
		journey, err := readFile(term, args[0], trip.Reader(reader).Read)
		if err != nil {
			return err
		}
		return show(term, journey.Plan(), printTrip)
	}
	return cmd
}

func printTrip(w io.Writer, plan travel.Plan) {
	brief := func(hours float64) string { return travel.Brief(travel.Length(hours)) }
	item := func(text string) { printWrapped(w, "  ", "    ", text) }
	distance := fmt.Sprintf("%s (%d miles)", travel.Count(plan.Hexes, "hex"), plan.Miles)
	if plan.Possible {
		fmt.Fprintf(w, "%s in %s: %s marching, %s resting\n\n", distance, strong.Render(brief(plan.Hours)), brief(plan.MarchHours), brief(plan.RestHours))
		fmt.Fprintln(w, faint.Render(fmt.Sprintf("%12s  %8s", "After", "Takes")))
	} else {
		fmt.Fprintf(w, "%s: %s\n", distance, blood.Render("it cannot be done."))
	}
	for _, step := range plan.Steps {
		fmt.Fprintf(w, "%12s  %8s  %s\n", brief(step.Start), brief(step.Hours), step)
	}
	for _, obstacle := range plan.Obstacles {
		item(obstacle)
	}
	if len(plan.Holdups) > 0 {
		fmt.Fprintf(w, "\n%s\n", strong.Render("Who holds the party up"))
	}
	for _, holdup := range plan.Holdups {
		item(fmt.Sprint(holdup))
	}
	if len(plan.Savings) > 0 {
		fmt.Fprintf(w, "\n%s\n", strong.Render("What would help"))
	}
	for _, saving := range plan.Savings {
		item(saving.Change + ": " + saving.Outcome())
	}
	if plan.Possible {
		fmt.Fprintf(w, "\n%s\n%s\n", faint.Render("The time that a hex takes is Scarbook's ruling."),
			faint.Render("The plan counts on no lucky 10-minute rests, and hurts no mount."))
	}
}
