package harm

import (
	"slices"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/sheet"
)

// Fighter is a creature as a rule sees it.
type Fighter struct {
	ID    chance.Owner // who answers its questions
	Name  string       // what the story calls it
	Sheet *sheet.Sheet
	State
	// Free means that its choices are open, so its tactics say nothing of what it will do.
	Free bool
}

func (f *Fighter) String() string { return f.Name }

// Tactic returns the fighter's habit of that name, or "" for the default.
func (f *Fighter) Tactic(name string) string { return f.Sheet.Tactics[name] }

// Blow is one attack, or one hazard. A system changes the fighters' states and fills in the rest.
type Blow struct {
	Attacker Fighter
	Victim   Fighter
	Weapon   *sheet.Weapon

	Unawares     bool     // the victim cannot react: surprised, asleep, or flanked if the referee says so
	Disadvantage bool     // the referee's, on top of any that wounds give
	Ticked       []string // keys of the system's circumstances

	// Story, if set, is told what happens. Wounds are kept only with a story, or with KeepWounds.
	Story      *chance.Story
	KeepWounds bool
	// Describe, if set, puts each wound into words for the story.
	Describe func(Wound) Wound

	Verdict string // the result in a word or two: "miss", "Injured"
	Wounds  []Wound
}

// Verdicts that any system may give.
const (
	Miss   = "miss"
	Unhurt = "unhurt"
)

// Is reports whether the referee ticked a circumstance.
func (b *Blow) Is(key string) bool { return slices.Contains(b.Ticked, key) }

// Hazard is harm with no attacker: a fall, poison, hunger, cold, disease.
// Give it in a system's own [Terms], or as a severity alone.
type Hazard struct {
	Damage   dice.Expr      `json:"damage,omitzero"`
	Severity sheet.Severity `json:"severity,omitempty"`
	Kind     sheet.Kind     `json:"kind,omitempty"`
	Place    string         `json:"place,omitempty"` // one of the system's places; rolled or chosen if left out
}

// Points returns the hazard's damage. A severity alone is a share of what would kill: a quarter for each step.
func (h Hazard) Points(ask chance.Asker, toKill int) int {
	if h.Damage.IsZero() {
		return max(1, toKill*int(h.Grave())/int(sheet.Incurable))
	}
	return max(1, ask.Roll(chance.Roll{Label: "damage", Dice: h.Damage}))
}

// Grave returns the hazard's severity. Damage alone is light.
func (h Hazard) Grave() sheet.Severity { return max(h.Severity, sheet.Light) }
