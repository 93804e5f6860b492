package campaign

import (
	"slices"
	"strconv"

	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/sheet"
)

// CreatureView is a creature as one viewer may know it.
type CreatureView struct {
	ID        ID             `json:"id"`
	Name      string         `json:"name"`
	Role      Role           `json:"role"`
	Condition harm.Condition `json:"condition"`
	Scarred   bool           `json:"scarred,omitempty"`
	Tended    bool           `json:"tended,omitempty"`
	// Picture has no numbers unless the creature is the viewer's.
	Picture harm.Picture `json:"picture"`
	Wounds  []WoundView  `json:"wounds,omitempty"`
	Marks   []Mark       `json:"marks,omitempty"`
	// Pack is given for the viewer's own character, and for the party's animals.
	Pack *PackView `json:"pack,omitempty"`

	// Mine means that the viewer acts for it. Only then are the next fields given.
	Mine     bool         `json:"mine,omitempty"`
	Sheet    *sheet.Sheet `json:"sheet,omitempty"` // its notes are the referee's
	AC       int          `json:"ac,omitempty"`
	Tracks   []TrackView  `json:"tracks,omitempty"`
	Timers   []TimerView  `json:"timers,omitempty"`
	Remedies []RemedyView `json:"remedies,omitempty"`

	// The referee's, of a foe.
	Hidden bool   `json:"hidden,omitempty"`
	Alias  string `json:"alias,omitempty"`
	SeenAs string `json:"seen_as,omitempty"` // what the players call it, if not its name
}

// WoundView is a wound, and when it heals.
type WoundView struct {
	harm.Wound
	Title string     `json:"title"`
	Heals *TimerView `json:"heals,omitempty"`
}

// TrackView is a number that the referee can set by hand.
type TrackView struct {
	Name  string   `json:"name"`
	Value int      `json:"value"`
	Full  int      `json:"full"`            // before any harm
	Words []string `json:"words,omitempty"` // the names of its values from 0, if it does not count
}

// String returns the track's value as a ruling would spell it.
func (t TrackView) String() string {
	if t.Value >= 0 && t.Value < len(t.Words) {
		return t.Words[t.Value]
	}
	return strconv.Itoa(t.Value)
}

// RemedyView is something that can be done for a creature at once.
type RemedyView struct {
	Key   string     `json:"key"`
	Label string     `json:"label"`
	Means harm.Means `json:"means"`
}

func (t *tx) viewCreature(c Creature) CreatureView {
	h, rules := t.health(c.ID), t.rules()
	view := CreatureView{
		ID: c.ID, Name: c.nameFor(t.who), Role: c.Role, Condition: h.Condition, Scarred: h.Scarred, Tended: h.Tended,
		Picture: rules.System.Draw(&c.Sheet, h.Body), Mine: t.who.Runs(c.ID),
	}
	if view.Mine || c.InParty() {
		view.Marks = c.Marks
	}
	if c.InParty() {
		view.Pack = t.viewPack(c.carrier())
	}
	for _, w := range h.Wounds {
		wound := WoundView{Wound: w, Title: w.Title()}
		if i := slices.IndexFunc(h.Timers, func(r timer) bool { return r.Wound == w.ID }); i >= 0 {
			wound.Heals = new(t.viewTimer(h.Timers[i].event(c.ID)))
		}
		if !view.Mine {
			wound.Points = 0
		}
		view.Wounds = append(view.Wounds, wound)
	}
	if !view.Mine {
		view.Picture = glance(view.Picture, h.Condition, c.InParty())
		return view
	}
	view.Sheet, view.AC = &c.Sheet, rules.Common.AC(&c.Sheet)
	tracks := rules.System.About().Tracks
	view.Tracks = slices.Grow(view.Tracks, len(tracks))
	for _, track := range tracks {
		view.Tracks = append(view.Tracks, TrackView{Name: track.Name, Value: h.Get(track.Track), Full: h.Full.Get(track.Track), Words: track.Words})
	}
	for _, r := range h.Timers {
		view.Timers = append(view.Timers, t.viewTimer(r.event(c.ID)))
	}
	for _, remedy := range harm.Remedies(rules.System, &c.Sheet, h.Body) {
		view.Remedies = append(view.Remedies, RemedyView{Key: remedy.Key, Label: remedy.Label, Means: remedy.Means})
	}
	if !t.who.Referee {
		view.Sheet.Notes = ""
	} else if !c.InParty() {
		f, _ := fights.peek(t, c.Fight)
		view.Hidden, view.Alias = c.Lurks || !c.Seen && f.Status != Prepared, c.Alias
		if public := c.nameFor(TV); public != view.Name {
			view.SeenAs = public
		}
	}
	return view
}

var tollWords = [...]string{"unhurt", "scratched", "hurt", "badly hurt", "badly hurt"}

// glance returns what anyone can see of a body. A stranger's armour would give its armour class away.
func glance(p harm.Picture, condition harm.Condition, companion bool) harm.Picture {
	seen := harm.Picture{Summary: tollWords[p.Toll], Toll: p.Toll, Figure: slices.Clone(p.Figure)}
	if condition != harm.Standing {
		seen.Summary = condition.String()
	}
	if companion {
		seen.Shield, seen.Effects = p.Shield, p.Effects
		return seen
	}
	for i := range seen.Figure {
		seen.Figure[i].Armor = sheet.NoArmor
	}
	return seen
}
