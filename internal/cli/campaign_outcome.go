package cli

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/internal/live"
)

func printPreview(w io.Writer, entry campaign.EntryView) {
	note := "That is a preview: nothing has changed."
	if entry.Prompt != "" {
		note = "Here it would ask for dice or a choice; --roll previews one way that they could fall. Nothing has changed."
	} else if entry.Sample {
		note = "There are dice to roll on the way, and that is one way that they could fall. Nothing has changed."
	}
	entry.Seq = 0
	printEntry(w, entry)
	printWrapped(w, "", "", faint.Render(note))
}

// printOutcome tells what came of a command. answered is the prompt that it answered, if any,
// and sequels are the blows that had been waiting for it.
func (d *desk) printOutcome(w io.Writer, outcome live.Outcome, answered campaign.ID, sequels []campaign.EntryView) {
	switch entry := outcome.Entry; {
	case outcome.Preview:
		printPreview(w, *entry)
		return
	case entry == nil:
	case entry.Prompt == "":
		done := *entry
		if answered != "" {
			done.Lines, _ = d.sitting.news(answered, entry.Lines)
		}
		printEntry(w, done)
	case d.sitting != nil && d.sitting.asked != entry.Prompt:
		d.sitting.asked, d.sitting.told, answered = entry.Prompt, nil, ""
	}
	for _, sequel := range sequels {
		printEntry(w, sequel)
	}
	if outcome.Entry == nil || outcome.Entry.Prompt == "" { // it would break up the story of a command that goes on
		printUrgent(w, outcome.View)
	}
	d.printPrompts(w, outcome.View.Prompts, answered != "")
}

// printPrompts lists the open prompts, and last the question that an answer would go to. goesOn leaves out what has just been told of it.
func (d *desk) printPrompts(w io.Writer, prompts []campaign.PromptView, goesOn bool) {
	asked, open := d.question(prompts)
	var others [][]string
	for _, p := range prompts {
		state := "answer --prompt " + string(p.ID)
		switch {
		case p.ID == asked.ID:
			continue
		case p.Queued:
			state = "waits for an earlier blow on the same victim"
		case p.Token == "":
			state = "waits for " + cmp.Or(p.For, "the referee")
		}
		others = append(others, []string{p.Title, faint.Render(state)})
	}
	if printSection(w, "Still open", others); !open {
		return
	}
	lines, begun := d.sitting.news(asked.ID, asked.Lines)
	if !begun || !goesOn || len(others) > 0 {
		fmt.Fprintln(w, "\n"+strong.Render(asked.Title))
		lines = asked.Lines
	}
	printLines(w, "  ", lines)
	printQuestion(w, asked)
	if d.sitting == nil {
		fmt.Fprintln(w, "\n"+faint.Render("Next: scarbook campaign answer DICE | OPTION | roll | auto | cancel"))
	} else {
		d.sitting.token = asked.Token
	}
}

func printQuestion(w io.Writer, p campaign.PromptView) {
	if p.Problem != "" {
		printWrapped(w, "  ", "  ", blood.Render("It cannot go on: "+p.Problem)+faint.Render(" → cancel"))
		return
	} else if p.Question == nil {
		fmt.Fprintln(w, "  There is nothing more to ask: any answer finishes it.")
		return
	}
	q := *p.Question
	printWrapped(w, "  ? ", "    ", joinWords(": ", when(!strings.HasPrefix(q.Label, p.For), p.For), questionInWords(q)))
	if q.IsRoll() {
		printWrapped(w, "    ", "    ", styledIfAny(faint, bandsInWords(q.Bands)))
	} else {
		prospects := make([][]harm.Prospect, len(p.Options))
		for i, option := range p.Options {
			prospects[i] = option.Odds
		}
		printColumns(w, "    ", prospectRows(q.Options, prospects))
	}
	if q.Offered != nil && len(q.Offered.Faces) > 0 {
		fmt.Fprintf(w, "    Last time the dice showed %s: 'same' uses them again.\n", strings.Trim(fmt.Sprint(q.Offered.Faces), "[]"))
	}
}

// printUrgent reminds the table of what cannot wait, and names the command for it.
func printUrgent(w io.Writer, view campaign.View) {
	fatal := slices.DeleteFunc(slices.Clone(view.Timeline), func(timer campaign.TimerView) bool { return !timer.Fatal })
	rows := timerRows(fatal)
	for i, timer := range fatal {
		rows[i][1] += faint.Render(" → tend" + when(timer.Due, ", or confirm-death"))
	}
	add := func(what, command string) {
		if !slices.ContainsFunc(view.Prompts, func(p campaign.PromptView) bool { return p.Command == command }) {
			rows = append(rows, []string{"now", what + faint.Render(" → "+command)})
		}
	}
	for _, member := range view.Party {
		timed := slices.ContainsFunc(fatal, func(timer campaign.TimerView) bool { return timer.Name == member.Name })
		if member.Condition == harm.Dying && !timed {
			add(blood.Render(member.Name+" is dying"), "tend")
		}
	}
	if f := view.Fight; f != nil {
		for _, side := range f.Sides {
			if side.Morale != nil {
				add(fmt.Sprintf("%s: a morale check (%s)", side.Name, side.Morale.Why), "morale")
			}
		}
		if f.Decided && f.Status == campaign.Running {
			add("the fight is decided", "end-fight")
		}
		if f.Status != campaign.Running && slices.ContainsFunc(view.Timeline, func(timer campaign.TimerView) bool { return timer.Owed }) {
			add("some wounds still need their dice", "roll-owed")
		}
	}
	printSection(w, "Pressing", rows)
}
