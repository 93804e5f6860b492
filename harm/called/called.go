// Package called is called shots only: every attack names a part, and the margin over its AC says how bad it is.
package called

import (
	"slices"
	"strconv"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/sheet"
)

// Hampered is the track of how often a fighter has been hampered. The hampered roll twice and keep the worse result.
const Hampered harm.Track = 0

// System is the called rules and their settings.
type System struct {
	*harm.Common

	EqualAC        EqualAC         `json:"equal_ac" enum:"graze,miss" doc:"Whether a roll equal to the part's AC grazes or misses."`
	AttackStat     int             `json:"attack_stat" ours:"true" minimum:"0" maximum:"100" doc:"A roll above this plus the attack bonus misses."`
	HitMargin      int             `json:"hit_margin" minimum:"0" maximum:"100" doc:"The margin over AC that makes a hit."`
	CriticalMargin int             `json:"critical_margin" minimum:"0" maximum:"100" doc:"The margin over AC that makes a critical."`
	DownOn         int             `json:"down_on" ours:"true" minimum:"0" maximum:"6" doc:"The chance in 6 that a hit which may down its victim does."`
	HampersToFall  int             `json:"hampered_to_fall" ours:"true" minimum:"2" maximum:"10" doc:"How many times a victim is hampered before it is down."`
	Shots          map[string]Shot `json:"shots" ours:"true" doc:"The places to aim at, with their AC and what a blow there does."`
}

// EqualAC is what a roll equal to AC does.
type EqualAC string

// The values of the equal_ac setting.
const (
	EqualGrazes EqualAC = "graze"
	EqualMisses EqualAC = "miss"
)

// New returns the system at its defaults.
func New(common *harm.Common) *System {
	return &System{Common: common, EqualAC: EqualGrazes, AttackStat: 10, HitMargin: 2, CriticalMargin: 5, DownOn: 3, HampersToFall: 2, Shots: defaultShots()}
}

// About describes the system.
func (s *System) About() harm.About {
	places := s.places(nil)
	return harm.About{
		Name:  "called",
		Title: "Called shots",
		Pitch: [2]string{
			"Every attack names a part. Roll under your skill but over its armour; the margin says how bad.",
			"Fights end in a blow or two, and the question is always where the armour is not.",
		},
		Rulings: []string{
			"What a graze, a hit and a critical do to each part is our table.",
			"The hampered roll twice and keep the worse result, and go down once hampered " + times(s.HampersToFall) + ".",
			"Shields do nothing, and there is no natural 1 or 20.",
		},
		Tracks: []harm.TrackInfo{{Track: Hampered, Name: "Hampered", Words: s.hamperings()}},
		Tactics: []harm.Tactic{{
			Name:        aimTactic,
			Doc:         "Aim where the blow is most likely to end the fight, or always at one place.",
			Options:     append([]string{"deadliest"}, places...),
			AtWeakSpots: true,
		}},
		Terms: harm.Terms{Severity: true, Places: places},
	}
}

// hamperings names the values of the Hampered track.
func (s *System) hamperings() []string {
	words := []string{"no", "hampered"}
	for n := 2; n < s.HampersToFall; n++ {
		words = append(words, "hampered "+times(n))
	}
	return words
}

func times(n int) string {
	if n == 2 {
		return "twice"
	}
	return strconv.Itoa(n) + " times"
}

// Muster has nothing to roll.
func (*System) Muster(chance.Asker, *harm.Fighter) harm.State { return harm.State{} }

// Brings is whether the attacker is hampered.
func (*System) Brings(f *harm.Fighter, _ *sheet.Weapon) (state harm.State) {
	state.Set(Hampered, min(1, f.Get(Hampered)))
	return state
}

// Hindrance is Disadvantage for the hampered.
func (*System) Hindrance(state harm.State, _ []sheet.Part) harm.Hindrance {
	return harm.Hindrance{ExtraDice: min(1, state.Get(Hampered))}
}

// Timers heals grazes, hits and criticals as light, serious and lethal wounds.
func (s *System) Timers(_ *sheet.Sheet, b harm.Body) []harm.Timer { return s.WoundTimers(b, healed) }

// Remedies lets magic remove any wound.
func (*System) Remedies(_ *sheet.Sheet, b harm.Body) []harm.Remedy { return harm.Cures(b, healed) }

// healed lifts the hampering with the wounds that caused it.
func healed(b *harm.Body, w harm.Wound) {
	if w.Points > 0 {
		b.Set(Hampered, min(b.Get(Hampered), b.Count(func(w harm.Wound) bool { return w.Points > 0 })))
	}
}

// Draw shows the body with its wounds and its armour.
func (s *System) Draw(c *sheet.Sheet, b harm.Body) harm.Picture {
	picture := s.Figure(c, b, func(w harm.Wound) (sheet.Part, bool) {
		_, listed := s.Shots[w.Place] // a wound added by hand may name any place, or none
		return s.Shot(c, w.Place).Part, listed || slices.Contains(c.WeakSpots, w.Place)
	})
	if b.Get(Hampered) > 0 {
		picture.Effects = []string{s.hamperings()[min(b.Get(Hampered), s.HampersToFall-1)]}
	}
	return picture
}
