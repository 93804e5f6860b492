package campaign

import (
	"slices"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/input"
)

// Answer answers an open question. Give one of Faces, Total, Option and Do.
type Answer struct {
	steers
	Prompt   ID     `json:"prompt,omitempty" doc:"The prompt. Default: the oldest that is yours to answer."`
	Question string `json:"question,omitempty" doc:"The token of the question that you were shown. If it has been answered since, you are told so."`
	Faces    []int  `json:"faces,omitempty" doc:"What the next real dice show."`
	Total    *int   `json:"total,omitempty" doc:"What the whole roll came to."`
	Option   string `json:"option,omitempty" doc:"A choice, or an outcome that the referee declares in place of a roll."`
	Do       Move   `json:"do,omitempty" enum:"roll,rest,same,back,cancel" doc:"Roll this one, roll the rest, use the same dice again, take back the last answer, or drop the whole command."`
}

// Move is an answer that leaves the work to Scarbook.
type Move string

// The moves.
const (
	RollIt   Move = "roll"
	RollRest Move = "rest"
	SameDice Move = "same"
	Back     Move = "back"
	Cancel   Move = "cancel"
)

func (a Answer) steer(c *Campaign, r Request, e *Entry) (*tx, error) {
	now, err := a.find(c, r.Who)
	if err != nil {
		return nil, err
	}
	p := now.prompt
	if a.Do == Cancel {
		return cancel(c, r.Who, p, e)
	}
	p.Overrule = p.Overrule || r.Overrule
	switch {
	case now.queued:
		return nil, input.Errorf("this blow waits for an earlier one on the same victim; answer that first")
	case !r.Who.Referee && (now.question == nil || !r.Who.Runs(ID(now.question.Owner))):
		return nil, refuse(NotAllowed, "that question is not yours to answer")
	case a.Do == Back && !r.Who.Referee:
		return nil, refuse(NotAllowed, "only the referee can take back an answer")
	case a.Do == Back:
		p, _ = c.back(p)
	case now.question != nil:
		answer, err := a.to(*now.question, r)
		if err != nil {
			return nil, err
		}
		table := chance.Table{Answers: slices.Clone(p.Answers), Spare: p.Spare}
		if len(now.question.Faces) > 0 {
			table.Answers = table.Answers[:len(table.Answers)-1]
		}
		table.Give(*now.question, answer)
		p.Answers, p.Spare = table.Answers, table.Spare
	}
	next := c.attempt(p, helper{who: r.Who, source: r.Dice, rolls: r.Roll || a.Do == RollRest, same: a.Do == SameDice})
	if next.err != nil {
		return nil, next.err
	}
	return next.settle(e), nil
}

// find returns the prompt that is being answered, as it now stands.
func (a Answer) find(c *Campaign, who Viewer) (attempt, error) {
	for _, p := range c.look(who).openPrompts() {
		if a.Prompt != "" && a.Prompt != p.ID {
			continue
		}
		now, _ := c.resume(p)
		switch theirs := who.Referee || now.question != nil && who.Runs(ID(now.question.Owner)); {
		case a.Prompt == "" && (!theirs || now.queued):
		case a.Question != "" && a.Question != now.token():
			return attempt{}, refuse(Stale, "that question has already been answered, or has changed")
		default:
			return now, nil
		}
	}
	if a.Prompt == "" {
		return attempt{}, refuse(Stale, "no question is waiting for you")
	}
	return attempt{}, refuse(Stale, "that question has already been answered")
}

func (a Answer) to(q chance.Question, r Request) (chance.Answer, error) {
	switch {
	case len(a.Faces) > 0:
		return q.Show(a.Faces...)
	case a.Total != nil:
		return q.Sum(*a.Total)
	case a.Option != "" && q.IsRoll() && !r.Who.Referee:
		return chance.Answer{}, refuse(NotAllowed, "only the referee can declare an outcome")
	case a.Option != "" && len(q.Options) == 0:
		return chance.Answer{}, input.Errorf("this is a roll of %s; give its faces or its total", q.Dice)
	case a.Option != "":
		shown := optionsFor(r.Who, q)
		option, err := input.OneOf("answer", a.Option, shown)
		if err != nil {
			return chance.Answer{}, err
		}
		return q.Pick(q.Options[slices.Index(shown, option)])
	case a.Do == SameDice && q.Offered == nil:
		return chance.Answer{}, input.Errorf("no earlier dice fit this question")
	case a.Do == SameDice:
		return *q.Offered, nil
	case a.Do == "" && !r.Roll:
		return chance.Answer{}, input.Errorf("give faces, a total, an option, or \"do: roll\"")
	case r.Dice == nil && q.IsRoll():
		return chance.Answer{}, input.Errorf("there are no dice to roll; give the faces")
	}
	return r.Who.knows(q).Auto(r.Dice), nil
}

func optionsFor(v Viewer, q chance.Question) []string {
	options := make([]string, len(q.Options))
	for i, option := range q.Options {
		options[i] = Text(option).For(v)
	}
	return options
}

// back sets aside the last answer that someone gave, if there is one. What was declared with the command comes back by itself.
func (c *Campaign) back(p prompt) (prompt, bool) {
	for last := range slices.Backward(p.Answers) {
		earlier := p
		earlier.Answers, earlier.Spare = p.Answers[:last], slices.Concat(p.Answers[last:], p.Spare)
		if len(c.attempt(earlier, helper{}).prompt.Answers) == last {
			return earlier, true
		}
	}
	return p, false
}

func cancel(c *Campaign, who Viewer, p prompt, e *Entry) (*tx, error) {
	rolled := slices.ContainsFunc(p.Answers, func(a chance.Answer) bool { return a.Dice != "" })
	if !who.Referee && (who != p.Who || rolled) {
		return nil, refuse(NotAllowed, "only the referee can cancel that now")
	}
	t := c.draft(who, false)
	t.secretf("Cancelled: %s", p.Title)
	e.Step = p.Step
	prompts.remove(t, p.ID)
	return t, nil
}
