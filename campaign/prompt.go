package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/dice"
)

// MaxPrompts is how many questions can be open at once.
const MaxPrompts = 100

// prompt is a command that has stopped at a question. The question is not kept: it comes of running the command again.
type prompt struct {
	ID       ID            `json:"id"`
	Step     Seq           `json:"step"`
	Last     Seq           `json:"last"` // the entry that last changed it
	Title    Text          `json:"title"`
	Who      Viewer        `json:"who"`
	Overrule bool          `json:"overrule,omitempty"`
	Command  storedCommand `json:"command"`
	Pins     map[Ref]ID    `json:"pins,omitempty"`

	Answers []chance.Answer `json:"answers,omitempty"`
	Spare   []chance.Answer `json:"spare,omitempty"`
	// Mark stands for the story so far and the question. If they come out otherwise, the inputs have changed.
	Mark string `json:"mark"`

	Go    *attackGo `json:"go,omitempty"`
	Fight ID        `json:"fight,omitempty"`
	Holds []ID      `json:"holds,omitempty"` // later blows on these wait
	// Rolls means that it was sent with [Request.Roll], and had to queue.
	Rolls bool `json:"rolls,omitempty"`
}

var prompts = newKind[prompt]("prompt")

// asking is what a command says about its own questions.
type asking struct {
	source dice.Source // nil in a view
	step   Seq
	// rolled has Scarbook roll without asking, for dice that nobody cares to throw.
	rolled bool
	// preset gives the answers that came with the command.
	preset func(chance.Question) (chance.Answer, bool)
	fault  error // in one of those answers
	fight  ID    // the prompt is put away while this fight is paused
	inGo   *attackGo
	holds  []ID
	blow   *openBlow // the one being played
}

// openPrompts lists the prompts, oldest first, less those of paused fights.
func (t *tx) openPrompts() []prompt {
	open := slices.DeleteFunc(prompts.all(t), func(p prompt) bool {
		f, _ := fights.peek(t, p.Fight)
		return f.Status == Paused
	})
	slices.SortFunc(open, func(a, b prompt) int { return cmp.Compare(a.Step, b.Step) })
	return open
}

// helper answers the questions that a person has left to Scarbook.
type helper struct {
	who    Viewer
	source dice.Source
	rolls  bool // all that are theirs
	same   bool // with the dice that are offered again
}

func (h helper) answer(t *tx, q chance.Question) (chance.Answer, bool) {
	if t.preset != nil {
		if answer, given := t.preset(q); given {
			return answer, true
		}
	}
	theirs := h.who.Runs(ID(q.Owner))
	switch {
	case h.same && theirs && q.Offered != nil:
		return *q.Offered, true
	case h.source != nil && t.fault == nil && (t.rolled || h.rolls && theirs):
		return h.who.knows(q).Auto(h.source), true
	}
	return chance.Answer{}, false
}

// knows returns a question with no more in its default than the viewer may know.
func (v Viewer) knows(q chance.Question) chance.Question {
	if q.Peeks && !v.Referee {
		q.Default = 0
	}
	return q
}

// attempt is one run of a command over its answers so far.
type attempt struct {
	*tx
	prompt   prompt           // as it now stands
	question *chance.Question // nil if the command finished, failed or is queued
	queued   bool
	err      error
}

func (c *Campaign) attempt(p prompt, h helper) attempt {
	t := c.draft(p.Who, p.Overrule)
	t.source, t.step, t.pins, t.inGo = h.source, p.Step, maps.Clone(p.Pins), p.Go
	table := chance.Table{Answers: slices.Clip(p.Answers), Spare: p.Spare, Story: t.story}
	table.Ask = func(q chance.Question) (chance.Answer, bool) { return h.answer(t, q) }
	a := attempt{tx: t}
	a.question = table.Run(func(ask chance.Asker) {
		t.ask = ask
		a.err = p.Command.run(t)
	})
	if t.fault != nil {
		a.question, a.err = nil, t.fault
	}
	if errors.Is(a.err, errQueued) {
		a.queued, a.err = true, nil
	}
	p.Answers, p.Spare, p.Pins, p.Fight, p.Holds = table.Answers, table.Spare, t.pins, t.fight, t.holds
	p.Title, p.Go = cmp.Or(t.title, p.Title), t.inGo
	if p.Mark = ""; a.question != nil {
		q := a.question
		p.Mark = t.digest(fmt.Sprint(t.story.Lines, q.Label, q.Dice, q.Bands, q.Options))
		if len(q.Faces) > 0 {
			partial, _ := q.Show() // the table has checked these faces
			p.Answers = append(slices.Clip(p.Answers), partial)
		}
	}
	p.Rolls = a.queued && (p.Rolls || h.rolls)
	a.prompt = p
	return a
}

// resume finds a prompt's present question. If what it rested on has changed, it starts over and offers the same dice.
func (c *Campaign) resume(p prompt) (a attempt, changed bool) {
	a = c.attempt(p, helper{})
	if a.prompt.Mark == p.Mark || len(p.Answers) == 0 || a.err != nil {
		return a, false
	}
	p.Answers, p.Spare = nil, slices.Concat(p.Answers, p.Spare)
	return c.attempt(p, helper{}), true
}

// token names the question, so that an answer cannot land on a later one.
func (a attempt) token() string {
	return a.digest(fmt.Sprint(a.prompt.ID, a.prompt.Last, a.prompt.Mark))
}

// settle returns the draft to commit: the command's own if it finished, or else one that only keeps the prompt.
func (a attempt) settle(e *Entry) *tx {
	p := a.prompt
	e.Step, e.Dice = p.Step, p.Answers
	if a.question == nil && !a.queued {
		if p.ID != "" {
			prompts.remove(a.tx, p.ID)
		}
		return a.tx
	}
	t := a.campaign.draft(p.Who, false)
	t.reads, t.title, t.story = a.reads, p.Title, a.story
	if p.Last = e.Seq; p.ID == "" {
		p.ID = ID(t.digest(fmt.Sprint("prompt", p.Step)))
	}
	e.Prompt = p.ID
	prompts.put(t, p.ID, p)
	return t
}
