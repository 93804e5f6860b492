package cli

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/encounter"
	"github.com/scarbook/scarbook/fight"
	"github.com/scarbook/scarbook/harm"
)

// teller prints a fight's story as it grows: a paragraph for each blow, over a faint line of its dice.
type teller struct {
	encounter *encounter.Encounter
	seed      uint64
	w         io.Writer

	story   chance.Story
	printed int       // lines of it
	begun   bool      // everyone is introduced
	muted   io.Writer // where w was, while a story already told is played again
}

func (t *teller) audience() fight.Audience {
	return fight.Audience{
		Story:     &t.story,
		Describe:  describer(t.encounter, t.seed),
		Mustered:  t.introduce,
		Targeting: func(func(int) *harm.Blow) { t.flush() },
	}
}

// rewind forgets the story, and prints nothing until resume.
func (t *teller) rewind() {
	*t = teller{encounter: t.encounter, seed: t.seed, w: io.Discard, muted: t.w}
}

// resume goes on from the start of the paragraph that the story has reached.
func (t *teller) resume() {
	t.w = t.muted
	for i, line := range slices.Backward(t.story.Lines) {
		if line.Kind == chance.Heading || line.Kind == chance.Action {
			t.printed = i
			return
		}
	}
}

// introduce lists the fighters, in place of the dice that made them.
func (t *teller) introduce(bodies [2][]harm.Body) {
	t.printed, t.begun = len(t.story.Lines), true
	sides, system := t.encounter.Sides, t.encounter.Rules.System
	fmt.Fprintln(t.w, strong.Render(sides[0].Name+" against "+sides[1].Name))
	fmt.Fprintln(t.w, faint.Render(fmt.Sprintf("%s (%s), seed %d", system.About().Title, system.About().Name, t.seed)))
	fmt.Fprintln(t.w)
	var rows [][]string
	for side := range sides {
		for i, member := range sides[side].Members {
			summary := strings.TrimSuffix(system.Draw(member.Sheet, bodies[side][i]).Summary, harm.Unhurt)
			rows = append(rows, []string{member.Name, joinWords("; ", kit(member.Sheet), strings.TrimSuffix(summary, ", "))})
		}
	}
	printColumns(t.w, "  ", rows)
}

// flush prints the lines that are not yet printed.
func (t *teller) flush() {
	var p paragraph
	for _, line := range t.story.Lines[t.printed:] {
		if line.Kind == chance.Heading || line.Kind == chance.Action && (p.heading != "" || len(p.prose) > 0) {
			p.print(t.w)
			p = paragraph{}
		}
		switch line.Kind {
		case chance.Heading:
			p.heading = line.Text
		case chance.Dice:
			p.dice = append(p.dice, line.Text)
		case chance.Grave:
			p.prose = append(p.prose, blood.Render(line.Text))
		default:
			p.prose = append(p.prose, line.Text)
		}
	}
	p.print(t.w)
	t.printed = len(t.story.Lines)
}

type paragraph struct {
	heading     string
	prose, dice []string
}

func (p paragraph) print(w io.Writer) {
	dice := strings.Join(p.dice, " · ")
	if p.heading != "" {
		fmt.Fprintf(w, "\n%s\n", joinWords("  ", strong.Render(p.heading), styledIfAny(faint, dice)))
		return
	}
	printWrapped(w, "  ", "    ", strings.Join(p.prose, " "))
	printWrapped(w, "      ", "      ", styledIfAny(faint, dice))
}
