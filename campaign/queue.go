package campaign

import (
	"errors"
	"slices"

	"github.com/scarbook/scarbook/dice"
)

var errQueued = errors.New("queued behind an earlier blow")

// hold makes later blows on a creature wait for this command. It fails if this one must wait for an earlier one.
func (t *tx) hold(victims ...ID) error {
	t.holds = append(t.holds, victims...)
	if t.quiet {
		return nil
	}
	for _, p := range t.openPrompts() {
		if p.Step < t.step && slices.ContainsFunc(p.Holds, func(id ID) bool { return slices.Contains(victims, id) }) {
			return errQueued
		}
	}
	return nil
}

// CarryOn plays the blows that were sent with [Request.Roll], had to queue, and are now free to go. Call it after
// each entry that is committed without [Campaign.Do]. A blow that cannot go on stays open, to be answered by hand.
func CarryOn(after Entry, now func() *Campaign, source dice.Source, commit func(Request) (Entry, error)) {
	if after.IsUndoOrRedo() {
		return // a new entry would spoil the redo, and spend the dice that are offered again
	}
	for r, found := now().sequel(); found; r, found = now().sequel() {
		r.Dice = source
		if _, err := commit(r); err != nil {
			return
		}
	}
}

func (c *Campaign) sequel() (Request, bool) {
	if len(c.records[prompts.name]) == 0 {
		return Request{}, false
	}
	for _, p := range c.look(Referee).openPrompts() {
		if !p.Rolls {
			continue
		}
		if now, _ := c.resume(p); !now.queued && now.err == nil && (p.Who.Referee || now.question != nil && p.Who.Runs(ID(now.question.Owner))) {
			return Request{Who: p.Who, Command: Answer{Prompt: p.ID, Do: RollRest}}, true
		}
	}
	return Request{}, false
}
