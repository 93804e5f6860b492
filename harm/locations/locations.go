// Package locations has six body parts, each whole, Injured or Maimed, and armour that shatters to save them.
package locations

import (
	"slices"
	"sync"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/sheet"
)

// What a part's [Flesh] track can say.
const (
	Whole = iota
	Injured
	Maimed
)

var fleshWords = []string{"whole", "Injured", "Maimed"}

// Flesh returns the track of a part's harm.
func Flesh(part sheet.Part) harm.Track { return harm.Track(part) }

// Shattered returns the track that says that a part's armour is shattered.
func Shattered(part sheet.Part) harm.Track { return harm.Track(len(sheet.Parts)) + harm.Track(part) }

// ShieldShattered is the track that says that the shield is.
const ShieldShattered = harm.Track(2 * len(sheet.Parts))

// System is the locations rules and their settings.
type System struct {
	*harm.Common

	DeathRoll   DeathRoll  `json:"death_roll" enum:"counts_new,earlier_only" ours:"true" doc:"Whether the death roll counts the new Maiming, or the body as it was before the blow."`
	DeathOn     int        `json:"death_on" minimum:"1" maximum:"100" doc:"The death roll kills on this or more."`
	InjuryHeals clock.Span `json:"injury_heals" doc:"How long an Injury takes to heal."`
	StumpCloses clock.Span `json:"maiming_closes" ours:"true" doc:"How long the tended stay down after a Maiming."`
}

// DeathRoll is what the death roll counts.
type DeathRoll string

// The values of the death_roll setting.
const (
	CountsNew   DeathRoll = "counts_new"
	EarlierOnly DeathRoll = "earlier_only"
)

// New returns the system at its defaults.
func New(common *harm.Common) *System {
	weeks := clock.Span{Count: dice.Of(2, 6), Unit: clock.Week}
	return &System{Common: common, DeathRoll: CountsNew, DeathOn: 6, InjuryHeals: weeks, StumpCloses: weeks}
}

// About describes the system.
func (*System) About() harm.About { return about() }

// about is built once, because every view of a creature reads its tracks.
var about = sync.OnceValue(func() harm.About {
	about := harm.About{
		Name:  "locations",
		Title: "Hit locations",
		Pitch: [2]string{
			"A d6 says where a hit lands. The first hit there Injures, and the second Maims.",
			"Armour shatters to save the part under it. Level is no shield, and limbs are lost for good.",
		},
		Rulings: []string{
			"A blow lands on an attack roll, with Disadvantage if an arm that it uses is Injured.",
			"Leather is light armour and the rest heavy. Only declared armour can shatter.",
			"A mook goes down at its first Injury.",
		},
		Tactics: []harm.Tactic{shatterTactic, aimTactic},
		Terms:   harm.Terms{Severity: true, Places: sheet.PartNames},
	}
	pieceWords := []string{"whole", "shattered"}
	for _, part := range sheet.Parts {
		about.Tracks = append(about.Tracks, harm.TrackInfo{Track: Flesh(part), Name: part.String(), Words: fleshWords})
	}
	for _, part := range sheet.Parts {
		about.Tracks = append(about.Tracks, harm.TrackInfo{Track: Shattered(part), Name: part.String() + " armour", Words: pieceWords})
	}
	about.Tracks = append(about.Tracks, harm.TrackInfo{Track: ShieldShattered, Name: "shield", Words: pieceWords})
	about.Tracks = slices.Clip(about.Tracks)
	return about
})

// Muster has nothing to roll.
func (*System) Muster(chance.Asker, *harm.Fighter) harm.State { return harm.State{} }

// SizesUp is false: an attacker aims by habit, whatever shape the victim is in.
func (*System) SizesUp(*sheet.Sheet) bool { return false }

// Brings is the attacker's arms. Short of a Maiming, all that matters of them is whether they give Disadvantage.
func (*System) Brings(f *harm.Fighter, w *sheet.Weapon) (state harm.State) {
	switch {
	case hasLostAnArm(&f.State):
		state.Set(Flesh(sheet.WeaponArm), f.Get(Flesh(sheet.WeaponArm)))
		state.Set(Flesh(sheet.OffArm), f.Get(Flesh(sheet.OffArm)))
	case armsHinder(&f.State, w):
		state.Set(Flesh(sheet.WeaponArm), Injured)
	}
	return state
}

func hasLostAnArm(state *harm.State) bool {
	return state.Get(Flesh(sheet.WeaponArm)) == Maimed || state.Get(Flesh(sheet.OffArm)) == Maimed
}

// armsHinder reports whether an attack has Disadvantage: from an Injured arm that it uses, or from being made with the off-arm.
func armsHinder(state *harm.State, w *sheet.Weapon) bool {
	return state.Has(Flesh(sheet.WeaponArm)) || w.Hands == 2 && state.Get(Flesh(sheet.OffArm)) == Injured
}

// Hindrance is Disadvantage if a part that is used is Injured. A Maimed part is useless.
func (*System) Hindrance(state harm.State, parts []sheet.Part) (hindrance harm.Hindrance) {
	if slices.ContainsFunc(parts, func(part sheet.Part) bool { return state.Get(Flesh(part)) == Injured }) {
		hindrance.ExtraDice = 1
	}
	hindrance.Useless = slices.ContainsFunc(parts, func(part sheet.Part) bool { return state.Get(Flesh(part)) == Maimed })
	return hindrance
}
