package campaign

import (
	"cmp"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/input"
)

// Request is a command, who gives it, and how.
type Request struct {
	ID      string // kept in the entry, so that a store can tell a retry
	Who     Viewer
	Command Command
	Dice    dice.Source // for whatever Scarbook is asked to roll

	// Roll has Scarbook answer every question that is the sender's to answer: dice are rolled, and choices follow tactics.
	Roll bool
	// Overrule goes ahead with a step that the rules call impossible. It is the referee's alone.
	Overrule bool
	// Quiet is for simulations. It is Roll with no story, no record of the dice and no JSON, so the entry cannot be stored.
	Quiet bool
}

// Run returns the entry that a request would add, or a [*Refusal]. It changes nothing, so it also gives previews.
func (c *Campaign) Run(r Request) (Entry, error) {
	e, err := c.run(r)
	if err != nil {
		return Entry{}, refusalFor(r.Who, err)
	}
	return e, nil
}

func (c *Campaign) run(r Request) (Entry, error) {
	if r.Command == nil {
		return Entry{}, input.Errorf("give a command")
	}
	r.Command = plain(r.Command)
	spec := SpecOf(r.Command)
	if err := c.admit(r, spec); err != nil {
		return Entry{}, err
	}
	e := Entry{Seq: c.seq + 1, Step: c.seq + 1, Request: r.ID, Who: r.Who, Command: spec.Name}
	var t *tx
	var err error
	if command, ok := r.Command.(steering); ok {
		t, err = command.steer(c, r, &e)
	} else {
		t, err = c.begin(r, &e)
	}
	if err != nil {
		return Entry{}, err
	}
	if !e.IsUndoOrRedo() && c.history != nil {
		e.Touched = t.touched()
		t.forgetRedos()
	}
	e.Title = t.title
	e.At, _ = clocks.peek(t, "")
	if t.story != nil {
		e.Lines = t.story.Lines
	}
	e.Changes, err = t.changes()
	return e, err
}

// steering is a command about other commands. It makes its own draft, and fills in what only it knows of the entry.
type steering interface {
	steer(c *Campaign, r Request, e *Entry) (*tx, error)
}

// steers makes a [steering] a [Command].
type steers struct{}

func (steers) run(*tx) error { panic("campaign: this command steers") }

// admit checks that the sender may give the command at all.
func (c *Campaign) admit(r Request, spec Spec) error {
	_, creates := r.Command.(Create)
	player, _ := creatures.peek(c.look(r.Who), r.Who.Creature)
	switch {
	case r.Who.Referee:
	case !player.InParty():
		return refuse(NotAllowed, "this screen can only watch")
	case spec.Access == RefereeOnly || r.Overrule || r.Quiet:
		return refuse(NotAllowed, "only the referee can do that")
	}
	switch {
	case creates && c.seq > 0:
		return input.Errorf("this campaign has already been created")
	case !creates && c.seq == 0:
		return input.Errorf("create the campaign first")
	case r.Quiet:
		return nil
	}
	return spec.check(r.Command)
}

// draft returns a draft for a command.
func (c *Campaign) draft(who Viewer, overrule bool) *tx {
	return &tx{campaign: c, who: who, overrule: overrule, reads: map[slot]bool{}, story: &chance.Story{}}
}

// begin runs a new command until it finishes or stops at a question.
func (c *Campaign) begin(r Request, e *Entry) (*tx, error) {
	if r.Quiet {
		t := &tx{campaign: c, who: r.Who, overrule: r.Overrule, quiet: true, ask: chance.Rolled{Source: r.Dice}}
		t.source, t.step = r.Dice, e.Step
		if c.history != nil {
			t.reads = map[slot]bool{}
		}
		err := r.Command.run(t)
		return t, cmp.Or(t.fault, err)
	}
	p := prompt{Step: e.Step, Who: r.Who, Overrule: r.Overrule, Command: storedCommand{r.Command}, Spare: spareFor(c.look(r.Who))}
	offered := len(p.Spare)
	a := c.attempt(p, helper{who: r.Who, source: r.Dice, rolls: r.Roll})
	if a.err != nil {
		return nil, a.err
	}
	if (a.question != nil || a.queued) && len(c.records[prompts.name]) >= MaxPrompts {
		return nil, input.Errorf("%d questions are open; answer or cancel some first", MaxPrompts)
	}
	t := a.settle(e)
	if offered > 0 && (len(a.prompt.Spare) < offered || a.question != nil && a.question.Offered != nil) {
		spares.remove(t, "")
	}
	return t, nil
}
