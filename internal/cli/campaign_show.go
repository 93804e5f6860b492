package cli

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/input"
)

func (d *desk) newShow() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "show [WHO]",
		Short:   "Show the party, the packs, the fight and the timeline, or one creature's sheet",
		Example: "  scarbook campaign show\n  scarbook campaign show maud\n  scarbook campaign show --as tv",
	}
	d.addAs(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		return d.sit(func(s seat) error {
			if len(args) == 0 {
				return showHarmless(d.term, s.Now().View(s.who), d.printCampaign)
			}
			creature, err := s.Now().Creature(s.who, campaign.Ref(strings.Join(args, " ")))
			if err != nil {
				return err
			}
			return showHarmless(d.term, creature, printCreature)
		})
	}
	return cmd
}

func (d *desk) printCampaign(w io.Writer, view campaign.View) {
	fmt.Fprintln(w, strong.Render(input.Printable(view.Name)), faint.Render("· "+view.Rules+" · "+view.Date))
	var party [][]string
	for _, member := range view.Party {
		party = append(party, []string{member.Name, joinWords(" · ", stateInWords(member), faintKit(member))})
		for _, line := range woundsInWords(member) {
			party = append(party, []string{"", line})
		}
	}
	if len(party) == 0 {
		party = [][]string{{"Nobody yet. To add someone: " + when(d.sitting == nil, "scarbook campaign ") + "add-character Brann --level 2 --weapon sword"}}
	}
	printSection(w, "Party", party)
	printSection(w, "Packs", packRows(view))
	if view.Fight != nil {
		printSection(w, fightHeading(*view.Fight), fightRows(*view.Fight))
	}
	var others [][]string
	for _, f := range view.Fights {
		others = append(others, []string{f.Name, string(f.Status)})
	}
	printSection(w, "Other fights", others)
	printSection(w, "Timeline", timerRows(view.Timeline))
	printNotes(w, view.Notes)
	if view.Redo != "" {
		printWrapped(w, "\n", "", faint.Render("Redo would restore: "+view.Redo))
	}
	d.printPrompts(w, view.Prompts, false)
}

// printSection prints rows under a heading, unless there are none.
func printSection(w io.Writer, heading string, rows [][]string) {
	if len(rows) > 0 {
		fmt.Fprintf(w, "\n%s\n", strong.Render(heading))
		printColumns(w, "  ", rows)
	}
}

func printNotes(w io.Writer, notes string) {
	var rows [][]string
	for line := range strings.Lines(notes) {
		rows = append(rows, []string{strings.TrimSpace(input.Printable(line))})
	}
	printSection(w, "Notes", rows)
}

func stateInWords(c campaign.CreatureView) string {
	words := []string{c.Picture.Summary}
	if c.Condition != harm.Dead {
		words = append(words, c.Picture.Effects...)
	}
	if c.Condition != harm.Standing {
		words = append([]string{blood.Render(c.Condition.String())}, slices.DeleteFunc(words, func(word string) bool { return word == c.Condition.String() })...)
	}
	return joinWords("; ", words...)
}

func faintKit(c campaign.CreatureView) string {
	if c.Sheet == nil {
		return ""
	}
	return faint.Render(kit(c.Sheet))
}

func woundsInWords(c campaign.CreatureView) (lines []string) {
	for _, wound := range c.Wounds {
		line := joinWords(": ", wound.Title, wound.Description)
		if wound.Permanent {
			line += " (for good)"
		}
		if wound.Heals != nil {
			line += faint.Render(" → " + joinWords(" ", when(wound.Permanent, "closes"), wound.Heals.When))
		}
		lines = append(lines, faint.Render(fmt.Sprintf("wound %d ", wound.ID))+line)
	}
	for _, mark := range c.Marks {
		lines = append(lines, mark.String()+faint.Render(" (mark "+string(mark.ID)+")"))
	}
	return lines
}

func fightHeading(f campaign.FightView) string {
	switch {
	case f.Status != campaign.Running:
		return f.Name + ": " + string(f.Status)
	case f.Round == 0:
		return f.Name + ": the free go"
	}
	return fmt.Sprintf("%s: round %d", f.Name, f.Round)
}

func fightRows(f campaign.FightView) (rows [][]string) {
	for _, side := range f.Sides {
		heading := side.Name + when(side.Surprised && f.Round == 0, " (surprised)")
		for _, m := range side.Members {
			notes := joinWords(", ", when(m.Fled, "fled"), when(m.Acted, "has acted"), when(m.Behind, "behind"), when(m.Hidden, "hidden"),
				when(m.SeenAs != "", "seen as "+m.SeenAs))
			rows = append(rows, []string{heading, m.Name, joinWords(" · ", stateInWords(m.CreatureView), styledIfAny(faint, notes))})
			heading = ""
		}
	}
	return rows
}

func timerRows(timers []campaign.TimerView) (rows [][]string) {
	for _, timer := range timers {
		what := joinWords(": ", timer.Name, timer.Label)
		if timer.Fatal {
			what = blood.Render(what)
		}
		rows = append(rows, []string{timer.When, what + when(timer.Owed, faint.Render(" (roll owed)"))})
	}
	return rows
}
