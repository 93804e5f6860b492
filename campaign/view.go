package campaign

import (
	"github.com/scarbook/scarbook/clock"
)

// View is the campaign as one viewer may know it. Hidden business leaves a player's view exactly as it was.
// It shares slices with the campaign: do not write to them.
type View struct {
	Viewer Viewer     `json:"viewer"`
	Name   string     `json:"name"`
	Rules  string     `json:"rules"` // the name of the harm system
	Now    clock.Time `json:"now"`
	Date   string     `json:"date"`
	// ShowOdds is the referee's switch: players may see the odds of a whole fight, and advice.
	ShowOdds bool `json:"show_odds"`

	Party []CreatureView `json:"party"`
	Baggage
	Fight   *FightView   `json:"fight,omitempty"` // running, or in its aftermath
	Prompts []PromptView `json:"prompts,omitempty"`
	// Timeline is what the clock will bring, soonest first. Rolls that are owed, and who is bleeding, are in it.
	Timeline []TimerView `json:"timeline,omitempty"`

	// The rest is the referee's.
	Seq    Seq         `json:"seq,omitempty"`
	Fights []FightView `json:"fights,omitempty"` // prepared or paused
	Redo   string      `json:"redo,omitempty"`   // what a redo would restore
	Notes  string      `json:"notes,omitempty"`
}

// View returns what a viewer may know of the present state.
func (c *Campaign) View(v Viewer) View {
	t := c.look(v)
	h := headers.one(t)
	view := View{Viewer: v, Name: h.Name, Rules: t.rules().Name(), Now: t.now(), Date: t.now().String(), ShowOdds: h.ShowOdds}
	view.Party = make([]CreatureView, 0, len(t.sharedParty()))
	for _, member := range t.sharedParty() {
		view.Party = append(view.Party, t.viewCreature(member))
	}
	for _, f := range t.fightsInOrder() {
		if f.Status == Running || f.Status == Aftermath {
			view.Fight = new(t.viewFight(f))
		} else if v.Referee {
			view.Fights = append(view.Fights, t.viewFight(f))
		}
	}
	view.Baggage = t.viewBaggage()
	view.Prompts, view.Timeline = t.viewPrompts(), t.viewTimeline()
	if v.Referee {
		last, _ := t.lastRedo()
		view.Seq, view.Redo, view.Notes = c.seq, last.Title.For(v), h.Notes
	}
	return view
}

// Creature returns one creature, by ID or by name, as a viewer may know it.
func (c *Campaign) Creature(v Viewer, ref Ref) (CreatureView, error) {
	t := c.look(v)
	found, err := t.find(ref)
	if err != nil {
		return CreatureView{}, refusalFor(v, err)
	}
	return t.viewCreature(found), nil
}
