package campaign

import (
	"slices"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/harm"
)

// PromptView is a command that waits for an answer.
type PromptView struct {
	ID      ID            `json:"id"`
	Title   string        `json:"title"`
	Command string        `json:"command"`         // its name
	Lines   []chance.Line `json:"lines,omitempty"` // the story so far
	// For is the name of whoever's question it is, and Owner their ID. Both are empty if it is the referee's own.
	For   string `json:"for,omitempty"`
	Owner ID     `json:"owner,omitempty"`
	// Queued means that it waits for an earlier blow on the same victim.
	Queued bool `json:"queued,omitempty"`

	// The rest is only for a viewer who may answer.

	// Token goes back in [Answer.Question].
	Token string `json:"token,omitempty"`
	// Question is nil if there is nothing left to ask: any answer then finishes the command.
	Question *chance.Question `json:"question,omitempty"`
	// Odds are those of the blow from here, and Options those after each option of a choice.
	// Unless the victim is the viewer's, they are only those of the attack roll, and their conditions mean nothing.
	Odds    []harm.Prospect `json:"odds,omitempty"`
	Options []OptionView    `json:"options,omitempty"`
	// Changed means that what it rested on has changed, so that it is being asked again.
	Changed bool `json:"changed,omitempty"`
	// CanGoBack means that the referee can take back an answer.
	CanGoBack bool `json:"can_go_back,omitempty"`
	// Problem says why it can no longer go on. Cancel it, or put that right.
	Problem string `json:"problem,omitempty"`
}

// OptionView is one option of a choice, and the odds of the blow if it is taken.
type OptionView struct {
	Option  string          `json:"option"`
	Default bool            `json:"default,omitempty"` // what the tactics would do
	Odds    []harm.Prospect `json:"odds,omitempty"`
}

func (t *tx) viewPrompts() []PromptView {
	var views []PromptView
	for _, p := range t.openPrompts() {
		now, changed := t.campaign.resume(p)
		view := PromptView{ID: p.ID, Command: SpecOf(p.Command.Command).Name, Title: now.prompt.Title.For(t.who), Lines: t.who.lines(now.story.Lines), Queued: now.queued}
		var owner Creature
		if now.question != nil {
			owner, _ = creatures.peek(now.tx, ID(now.question.Owner))
		}
		if !t.who.Referee && (view.Title == "" || len(now.prompt.Holds) == 0 && !owner.InParty()) {
			continue
		}
		if t.who.Referee || owner.InParty() {
			view.For, view.Owner = owner.nameFor(t.who), owner.ID
		}
		if t.who.Runs(owner.ID) {
			view.Changed = changed
			now.pose(t.who, &view)
		}
		views = append(views, view)
	}
	return views
}

// pose adds the question and its odds.
func (a attempt) pose(v Viewer, view *PromptView) {
	view.Token = a.token()
	if a.err != nil {
		view.Problem = refusalFor(v, a.err).Error()
	}
	if v.Referee {
		_, view.CanGoBack = a.campaign.back(a.prompt)
	}
	if a.question == nil {
		return
	}
	q := v.knows(*a.question)
	q.Label, q.Options = Text(q.Label).For(v), optionsFor(v, q)
	if q.Offered != nil {
		q.Offered = &chance.Answer{Label: q.Label, Dice: q.Offered.Dice, Faces: q.Offered.Faces, Total: q.Offered.Total}
	}
	if q.IsRoll() && !v.Referee {
		q.Options = nil
	}
	if view.Question = &q; q.IsRoll() {
		view.Odds = a.blow.prospects(v, a.prompt.Answers)
		return
	}
	for i, option := range q.Options {
		view.Options = append(view.Options, OptionView{Option: option, Default: i == q.Default, Odds: a.oddsAfter(v, i)})
	}
	view.Odds = view.Options[q.Default].Odds
}

// oddsAfter gives the odds of the blow if an option is taken.
func (a attempt) oddsAfter(v Viewer, option int) []harm.Prospect {
	if a.blow == nil {
		return nil
	}
	return a.blow.prospects(v, a.answersAfter(option))
}

// answersAfter runs the command on from an option, so that what was declared with it counts too.
func (a attempt) answersAfter(option int) []chance.Answer {
	p := a.prompt
	answer, _ := a.question.Pick(a.question.Options[option]) // it is one of them
	p.Answers = append(slices.Clip(p.Answers), answer)
	return a.campaign.attempt(p, helper{}).prompt.Answers
}
