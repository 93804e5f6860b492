package cli

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/fight"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

type fightReport struct {
	Rules    string          `json:"rules"`
	Seed     uint64          `json:"seed"`
	Winner   *string         `json:"winner"`
	Fled     bool            `json:"fled"`
	Rounds   int             `json:"rounds"`
	Impasses []fight.Impasse `json:"impasses,omitempty"`
	Sides    [2]foughtSide   `json:"sides"`
	Log      []chance.Line   `json:"log"`
}

type foughtSide struct {
	Name    string     `json:"name"`
	Members []survivor `json:"members"`
}

// survivor is how a member stands, or lies, when the fight is over.
type survivor struct {
	Name      string         `json:"name"`
	Condition harm.Condition `json:"condition"`
	Scarred   bool           `json:"scarred"`
	Summary   string         `json:"summary"`
	Effects   []string       `json:"effects,omitempty"`
	Wounds    []harm.Wound   `json:"wounds,omitempty"`
	Timers    []pendingTimer `json:"timers,omitempty"`
	LeftOut   []string       `json:"left_out,omitempty"` // what the sheet has that no rule plays
}

type pendingTimer struct {
	What    string     `json:"what"`
	After   clock.Span `json:"after"`
	Count   int        `json:"count"`
	Owed    bool       `json:"owed,omitempty"` // its dice are still to be rolled
	Resting bool       `json:"resting,omitempty"`
	Fatal   bool       `json:"fatal,omitempty"`
}

func reportFight(t *teller, result fight.Result) fightReport {
	e := t.encounter
	report := fightReport{
		Rules: e.Rules.Name(), Seed: t.seed, Fled: result.Fled, Rounds: result.Rounds, Impasses: result.Impasses,
		Log: append([]chance.Line{}, t.story.Lines...),
	}
	if result.Winner != fight.Draw {
		report.Winner = &e.Sides[result.Winner].Name
	}
	for side := range e.Sides {
		report.Sides[side].Name = e.Sides[side].Name
		for i, member := range e.Sides[side].Members {
			report.Sides[side].Members = append(report.Sides[side].Members, survey(e.Rules.System, member, result.Bodies[side][i]))
		}
	}
	names := ownerNames(e.Sides)
	for i, line := range report.Log {
		report.Log[i].Owner = chance.Owner(names[line.Owner])
	}
	return report
}

func ownerNames(sides [2]fight.Side) map[chance.Owner]string {
	names := map[chance.Owner]string{}
	for side := range sides {
		for i, member := range sides[side].Members {
			names[fight.Owner(side, i)] = member.Name
		}
	}
	return names
}

func survey(system harm.System, member fight.Member, body harm.Body) survivor {
	picture := system.Draw(member.Sheet, body)
	s := survivor{
		Name: member.Name, Condition: body.Condition, Scarred: body.Scarred && body.Condition != harm.Dead,
		Summary: picture.Summary, Effects: picture.Effects, Wounds: body.Wounds, LeftOut: member.Sheet.Special,
	}
	for _, timer := range harm.Timers(system, member.Sheet, body) {
		if i := slices.IndexFunc(s.Timers, func(p pendingTimer) bool { return p.What == timer.Label }); i >= 0 {
			s.Timers[i].Count++
			continue
		}
		_, fixed := timer.Span.Count.Constant()
		s.Timers = append(s.Timers, pendingTimer{timer.Label, timer.Span, 1, !fixed, timer.Resting, timer.Fatal})
	}
	return s
}

func printFightEnd(w io.Writer, report fightReport) {
	fmt.Fprintf(w, "\n%s\n", strong.Render(fightVerdict(report)))
	for _, impasse := range report.Impasses {
		printWrapped(w, "  ", "    ", impasse.String())
	}
	var leftOut []string
	for _, side := range report.Sides {
		fmt.Fprintf(w, "\n%s\n", strong.Render(side.Name))
		var rows [][]string
		for _, member := range side.Members {
			rows = append(rows, member.rows(report.Fled && side.Name != *report.Winner)...)
			leftOut = append(leftOut, member.LeftOut...)
		}
		printColumns(w, "  ", rows)
	}
	if slices.Sort(leftOut); len(leftOut) > 0 {
		fmt.Fprintln(w)
		printWrapped(w, "", "", faint.Render(input.Printable("Left to the referee: "+strings.Join(slices.Compact(leftOut), "; ")+".")))
	}
}

func fightVerdict(report fightReport) string {
	length := fmt.Sprintf("after %d rounds", report.Rounds)
	switch report.Rounds {
	case 0:
		length = "before the first round"
	case 1:
		length = "after 1 round"
	}
	if report.Winner == nil {
		return "A draw, " + length + ": nothing that either side does can end it."
	}
	return "Victory for " + *report.Winner + ", " + length + "."
}

func (s survivor) rows(fled bool) [][]string {
	condition := s.Condition.String()
	switch {
	case s.Condition == harm.Dead:
		return [][]string{{s.Name, blood.Render(condition), ""}}
	case s.Condition == harm.Dying:
		condition = blood.Render(condition)
	case s.Condition == harm.Standing && fled:
		condition = "fled"
	}
	summary := append([]string{s.Summary}, s.Effects...)
	if s.Scarred {
		summary = append(summary, "scarred for good")
	}
	rows := [][]string{{s.Name, condition, strings.Join(summary, "; ")}}
	for _, wound := range s.Wounds {
		rows = append(rows, []string{"", "", joinWords(": ", wound.Name, wound.Description)})
	}
	for _, timer := range s.Timers {
		rows = append(rows, []string{"", "", faint.Render("→ " + timer.String())})
	}
	return rows
}

func (t pendingTimer) String() string {
	text := t.What + " in " + t.After.String()
	if t.Resting {
		text += " of rest"
	}
	if t.Fatal {
		text += " unless tended"
	}
	if t.Count > 1 {
		text += fmt.Sprintf(" (×%d)", t.Count)
	}
	if t.Owed {
		text += " (roll owed)"
	}
	return text
}

// kit says in a few words what a creature brings to a fight.
func kit(c *sheet.Sheet) string {
	words := []string{fmt.Sprintf("level %d", c.Rank())}
	if c.HD != nil {
		words[0] = c.HD.String() + " HD"
	}
	for _, weapon := range c.Routine() {
		if weapon.Name == "" {
			weapon.Name = weapon.Damage.String() + " " + input.List("or", weapon.Kinds)
		}
		words = append(words, weapon.Name)
	}
	switch torso := c.Wears(sheet.Torso); {
	case torso != sheet.NoArmor:
		words = append(words, string(torso))
	case c.AC != nil:
		words = append(words, fmt.Sprintf("AC %d", *c.AC))
	}
	if c.Shield {
		words = append(words, "shield")
	}
	return strings.Join(words, ", ")
}
