package campaign

import (
	"fmt"
	"slices"
	"strings"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/input"
)

// Recap returns Markdown for the start of an evening: the date, how each of the party stands, what is coming,
// and the last entries of the log, as a viewer may know them.
func (c *Campaign) Recap(v Viewer, entries int) (string, error) {
	log, err := c.Log(v, 0, entries)
	if err != nil {
		return "", err
	}
	view := c.View(v)
	var r recap
	r.linef("# %s\n\nIt is %s.\n\n## The party\n", view.Name, view.Date)
	for _, member := range view.Party {
		r.member(member)
	}
	if view.Fight != nil && view.Fight.Status == Running {
		r.linef("\nA fight is on, in round %s.", fmt.Sprint(max(1, view.Fight.Round)))
	}
	if len(view.Timeline) > 0 {
		r.linef("\n## What is coming\n")
	}
	for _, timer := range view.Timeline {
		r.linef("- %s (%s)", input.Capital(strings.TrimPrefix(timer.Name+": "+timer.Label, ": ")), timer.When)
	}
	r.story(log)
	return r.String(), nil
}

type recap struct{ strings.Builder }

var markdown = strings.NewReplacer(
	`\`, `\\`, "`", "\\`", "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`, "<", `\<`, ">", `\>`, "#", `\#`, "|", `\|`, "~", `\~`, "&", `\&`, "\n", " ",
)

// linef writes a line, in which the words stay words.
func (r *recap) linef(format string, words ...string) {
	for _, word := range words {
		before, after, _ := strings.Cut(format, "%s")
		r.WriteString(before + markdown.Replace(word))
		format = after
	}
	r.WriteString(format + "\n")
}

func (r *recap) member(c CreatureView) {
	state := c.Picture.Summary
	if c.Condition != harm.Standing && state == harm.Unhurt {
		state = c.Condition.String()
	} else if c.Condition != harm.Standing && state != c.Condition.String() {
		state = c.Condition.String() + "; " + state
	}
	if c.Pack != nil {
		state += "; " + c.Pack.Summary()
	}
	r.linef("- **%s**: %s", c.Name, state)
	for _, w := range c.Wounds {
		text := strings.TrimSuffix(sentence(w.Title, w.Description), ".")
		switch {
		case w.Heals != nil && w.Permanent:
			text += "; closes " + w.Heals.phrase()
		case w.Heals != nil:
			text += "; heals " + w.Heals.phrase()
		case w.Permanent:
			text += "; for good"
		}
		r.linef("  - %s", text)
	}
	for _, mark := range c.Marks {
		r.linef("  - %s", mark.String())
	}
}

func (v TimerView) phrase() string {
	if v.Owed || v.Resting {
		return v.When
	}
	return "on " + v.When
}

func (r *recap) story(log []EntryView) {
	if len(log) > 0 {
		r.linef("\n## What happened")
	}
	day := 0
	for _, e := range slices.Backward(log) {
		if e.At.Day() != day {
			day = e.At.Day()
			r.linef("\n### Day %s\n", fmt.Sprint(day))
		}
		r.linef("- %s", e.Title)
		for _, line := range e.Lines {
			if line.Kind == chance.Grave {
				r.linef("  - %s", line.Text)
			}
		}
	}
}
