package cli

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/chance"
)

// shown is what a sitting has put on the screen. Phones and other processes change the campaign while it waits for a line,
// and the line is an answer to what the referee saw.
type shown struct {
	view  campaign.View // when it began to wait
	seq   campaign.Seq  // the last entry
	asked campaign.ID   // the last prompt
	token string        // of its question
	told  []chance.Line // of its story
}

// catchUp shows what is new, and the question that an answer would go to.
func (s *sitting) catchUp(screen *terminal) error {
	now, err := s.tellMeanwhile(screen)
	if err != nil {
		return err
	}
	s.view = now.View(campaign.Referee)
	if p, open := s.desk.question(s.view.Prompts); open && p.Token != s.token {
		err = showHarmless(screen, s.view.Prompts, func(w io.Writer, prompts []campaign.PromptView) { s.desk.printPrompts(w, prompts, false) })
	}
	return errors.Join(err, screen.out.Flush())
}

// tellMeanwhile tells what others have done since the last entry that was shown, and returns the state that it left.
func (s *sitting) tellMeanwhile(screen *terminal) (*campaign.Campaign, error) {
	const mostTold = 100
	table, err := s.table()
	if err != nil {
		return nil, err
	}
	now := table.Now()
	steps, err := table.Since(campaign.Referee, max(s.seq, now.Seq()-mostTold), now)
	if s.seq = now.Seq(); err != nil || len(steps) == 0 {
		return now, err
	}
	return now, showHarmless(screen, steps, func(w io.Writer, steps []campaign.EntryView) {
		fmt.Fprintln(w, faint.Render("── Meanwhile"))
		for _, step := range steps {
			printEntry(w, step)
		}
		fmt.Fprintln(w, faint.Render("──"))
	})
}

// news returns what has not yet been told of a prompt's story, and whether any of it has. Outside a sitting, nothing has.
func (s *sitting) news(prompt campaign.ID, lines []chance.Line) (fresh []chance.Line, begun bool) {
	if s == nil {
		return lines, false
	}
	told := s.told
	begun = prompt == s.asked && len(lines) >= len(told) &&
		slices.EqualFunc(told, lines[:len(told)], func(a, b chance.Line) bool { return a.Text == b.Text })
	if s.asked, s.told = prompt, lines; !begun {
		return lines, false
	}
	return lines[len(told):], true
}
