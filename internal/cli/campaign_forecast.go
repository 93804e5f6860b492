package cli

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/scarbook/scarbook/burden"
	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/internal/api"
	"github.com/scarbook/scarbook/odds"
	"github.com/scarbook/scarbook/travel"
)

func (d *desk) newForecast() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "forecast",
		Short:   "Say what a hex, a trip, a night, a chase or a dungeon turn would take",
		Example: "  scarbook campaign forecast road",
		Args:    unknownSubcommand,
		RunE:    func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	add := func(use, example, short string, args cobra.PositionalArgs, tell func(*campaign.Campaign, string) error) {
		cmd.AddCommand(&cobra.Command{Use: use, Short: short, Example: "  scarbook campaign forecast " + example, Args: args,
			RunE: func(_ *cobra.Command, words []string) error {
				return d.sit(func(s seat) error { return tell(s.Now(), strings.Join(words, " ")) })
			}})
	}
	add("road", "road", "The cost of each terrain, who could not pay, and what dropping would fix it", cobra.NoArgs, d.forecastRoad)
	add("trip ROUTE", "trip 3 road, 2 forest to Ashby", "The quickest way for the party to make a journey", cobra.MinimumNArgs(1), d.forecastTrip)
	add("camp [CONDITION,...]", "camp wet, cold", "Hit points in the morning, and the conditions that packs and wounds suggest", nil, d.forecastCamp)
	add("chase FEET | MONSTER", "chase 90", "What each would pay and drop to get away", cobra.MinimumNArgs(1), d.forecastChase)
	add("dungeon", "dungeon", "The chance of an encounter next turn", cobra.NoArgs, d.forecastDungeon)
	return cmd
}

func (d *desk) forecastRoad(c *campaign.Campaign, _ string) error {
	hexes, today := c.Road()
	return showHarmless(d.term, api.RoadForecast{Hexes: hexes, Today: today}, func(w io.Writer, f api.RoadForecast) {
		rows := [][]string{headings("Terrain", "Going", "Takes", "")}
		for _, hex := range f.Hexes {
			var tolls []string
			for _, toll := range hex.Tolls {
				tolls = append(tolls, toll.String())
			}
			rows = append(rows, []string{hex.Terrain, hex.Going, hex.Takes.String(),
				joinWords("; ", when(c.Rules().Burden.Rule == burden.Fatigue, fmt.Sprintf("%d Fatigue", hex.Cost)), strings.Join(tolls, ", "),
					styledIfAny(blood, strings.Join(hex.Obstacles, "; ")), strings.Join(hex.Warnings, "; "),
					when(hex.Rest > 0, "or rest "+hex.Rest.String()+" first"))})
		}
		printColumns(w, "", rows)
	})
}

func (d *desk) forecastTrip(c *campaign.Campaign, words string) error {
	route, err := travel.ParseRoute(words)
	if err != nil {
		return err
	}
	plan, err := c.Trip(route)
	if err != nil {
		return err
	}
	return showHarmless(d.term, plan, printTrip)
}

func (d *desk) forecastCamp(c *campaign.Campaign, words string) error {
	var camp campaign.Camp
	for condition := range strings.FieldsFuncSeq(words, func(r rune) bool { return r == ',' }) {
		camp.With = append(camp.With, strings.TrimSpace(condition))
	}
	night, err := c.Night(camp)
	if err != nil {
		return err
	}
	return showHarmless(d.term, night, func(w io.Writer, night campaign.CampForecast) {
		var sleepers, suggested [][]string
		for _, suggestion := range night.Suggested {
			suggested = append(suggested, []string{"--with " + suggestion.Condition, suggestion.Why})
		}
		for _, who := range night.Sleepers {
			sleepers = append(sleepers, []string{who.Name, when(who.Heals, fmt.Sprintf("%d HP now, %.1f on average in the morning", who.HP, who.MeanHP)) +
				when(!who.Heals, "has no hit points that sleep restores")})
			for _, suggestion := range who.Suggested {
				suggested = append(suggested, []string{fmt.Sprintf("--also %q", who.Name+":"+suggestion.Condition), suggestion.Why})
			}
		}
		printColumns(w, "", sleepers)
		printSection(w, "Suggested for 'camp'", suggested)
	})
}

func (d *desk) forecastChase(c *campaign.Campaign, enemy string) error {
	chase := campaign.Chase{Monster: enemy}
	if feet, err := strconv.Atoi(enemy); err == nil {
		chase = campaign.Chase{Move: feet}
	}
	if err := input.CheckBounds(&chase); err != nil {
		return err
	}
	move, runners, err := c.Runners(chase)
	if err != nil {
		return err
	}
	return showHarmless(d.term, api.ChaseForecast{Move: move, Runners: runners}, func(w io.Writer, f api.ChaseForecast) {
		var rows [][]string
		for _, runner := range f.Runners {
			name := runner.Pack.Name
			for _, run := range runner.Runs {
				var drops []string
				for _, drop := range run.Drops {
					drops = append(drops, drop.String())
				}
				rows = append(rows, []string{name, string(run.Result), joinWords(", ", fmt.Sprintf("%d slots", run.Points),
					when(run.Possible && len(drops) > 0, "after dropping "+input.List("and", drops)), when(!run.Possible, blood.Render("cannot")))})
				name = ""
			}
		}
		printColumns(w, "", rows)
	})
}

func (d *desk) forecastDungeon(c *campaign.Campaign, _ string) error {
	return showHarmless(d.term, c.Delve(), func(w io.Writer, f campaign.DelveForecast) {
		fmt.Fprintf(w, "An encounter next turn: %s, or %s with treasure.\n", odds.Percent(f.Odds), odds.Percent(f.TreasureOdds))
		if len(f.Noisy) > 0 {
			fmt.Fprintf(w, "In heavy armour: %s.\n", input.List("and", f.Noisy))
		}
	})
}
