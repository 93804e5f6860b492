package harm

import (
	"slices"

	"github.com/scarbook/scarbook/sheet"
)

// Body is a creature's harm as it lasts from one fight to the next.
// Its methods never write to a list of wounds that a copy of it shares.
type Body struct {
	State
	Full   State   `json:"full"` // as it was before any harm
	Wounds []Wound `json:"wounds,omitempty"`
	Tended bool    `json:"tended,omitempty"` // was dying, and stays down until the worst wound heals a step
	// LastWound is the highest [WoundID] given out, so that none is used twice.
	LastWound WoundID `json:"last_wound,omitempty"`
}

// WoundID tells a wound from the others that a body has had.
type WoundID int

// Wound is the story of one hurt: what a sheet lists. What it does in a fight is in the [State].
type Wound struct {
	ID       WoundID        `json:"id"`
	Name     string         `json:"name"`            // in the system's words: "Injured", "serious wound"
	Place    string         `json:"place,omitempty"` // a part, or another of the system's places
	Kind     sheet.Kind     `json:"kind,omitempty"`
	Severity sheet.Severity `json:"severity"`         // the nearest, in terms that all systems share
	Points   int            `json:"points,omitempty"` // how much of a track it accounts for

	Permanent   bool   `json:"permanent,omitempty"`   // time can close it, but never removes it
	Fatal       bool   `json:"fatal,omitempty"`       // it killed on the spot
	Closed      bool   `json:"closed,omitempty"`      // time has done all that it can
	Replaces    bool   `json:"replaces,omitempty"`    // takes the place of earlier wounds there
	Describe    bool   `json:"describe,omitempty"`    // the rules call for a description from a wound table
	Description string `json:"description,omitempty"` // in the table's own words
}

// Title names the wound and its place.
func (w Wound) Title() string {
	if w.Place == "" {
		return w.Name
	}
	return w.Name + " (" + sheet.SpokenPlace(w.Place) + ")"
}

// Fresh returns an unharmed body.
func Fresh(full State) Body { return Body{State: full, Full: full} }

// Take puts what a blow did to its victim on the body, and returns the new wounds as the body now holds them.
func (b *Body) Take(blow *Blow) []Wound {
	b.State = blow.Victim.State
	b.Tended = b.Tended && b.Condition == Down
	taken := slices.Clone(blow.Wounds)
	for i := range taken {
		if taken[i].Replaces {
			b.Remove(func(old Wound) bool { return old.Place == taken[i].Place })
		}
		b.LastWound++
		taken[i].ID = b.LastWound
		b.Wounds = append(slices.Clip(b.Wounds), taken[i])
	}
	return taken
}

// Remove takes the wounds that match off the sheet.
func (b *Body) Remove(match func(Wound) bool) {
	b.Wounds = slices.DeleteFunc(slices.Clone(b.Wounds), match)
}

// Edit changes a wound, if the body has it.
func (b *Body) Edit(id WoundID, change func(*Wound)) {
	if i := slices.IndexFunc(b.Wounds, func(w Wound) bool { return w.ID == id }); i >= 0 {
		b.Wounds = slices.Clone(b.Wounds)
		change(&b.Wounds[i])
	}
}

// Count returns how many wounds are still open and match.
func (b *Body) Count(match func(Wound) bool) int {
	count := 0
	for _, w := range b.Wounds {
		if !w.Closed && match(w) {
			count++
		}
	}
	return count
}

// Worst returns the severity of the worst open wound.
func (b *Body) Worst() sheet.Severity {
	worst := sheet.Unharmed
	for _, w := range b.Wounds {
		if !w.Closed {
			worst = max(worst, w.Severity)
		}
	}
	return worst
}

// Rise puts someone who is not dead back on their feet.
func (b *Body) Rise() {
	if b.Condition != Dead {
		b.Condition, b.Tended = Standing, false
	}
}

// Close lets time finish with a wound: it leaves the sheet, unless it is permanent.
func (b *Body) Close(id WoundID) {
	b.Edit(id, func(w *Wound) { w.Closed = true })
	b.Remove(func(w Wound) bool { return w.ID == id && !w.Permanent })
	b.riseIfPastTheWorst()
}

// Cure removes a wound as magic does, scar and all.
func (b *Body) Cure(id WoundID) {
	wasScarred := slices.ContainsFunc(b.Wounds, func(w Wound) bool { return w.ID == id && w.Permanent })
	b.Remove(func(w Wound) bool { return w.ID == id })
	if wasScarred {
		b.Scarred = slices.ContainsFunc(b.Wounds, func(w Wound) bool { return w.Permanent })
	}
	b.riseIfPastTheWorst()
}

func (b *Body) riseIfPastTheWorst() {
	if (b.Tended || b.Condition == Dying) && b.Worst() < sheet.Lethal {
		b.Rise()
	}
}

// Grow adds to a track for good.
func (b *Body) Grow(t Track, amount int) {
	b.Add(t, amount)
	b.Full.Add(t, amount)
}
