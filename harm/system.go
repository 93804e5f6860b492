// Package harm is the contract that every harm system meets, and the rules that they share.
//
// A system is a struct whose tagged fields are its settings. It embeds [*Common], which supplies
// the shared rules and a safe default for the methods that it has no use for.
package harm

import (
	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/sheet"
)

// System is one way to track harm.
type System interface {
	// About describes the system to menus, files and handouts.
	About() About

	// Muster returns a creature's state before any harm, rolling what has to be rolled.
	Muster(ask chance.Asker, f *Fighter) State
	// Swing plays the attacker's half of an attack, and reports whether any harm is on its way.
	// It may change the attacker's tracks, and nothing else.
	Swing(ask chance.Asker, b *Blow) (impact Impact, lands bool)
	// Suffer stands in for a swing where harm has no attacker.
	Suffer(ask chance.Asker, b *Blow, h Hazard) Impact
	// Resist lets the victim do one thing about an impact, and returns what is left of it. It is called again
	// until it reports that nothing was done. It may change the victim's tracks, and nothing else.
	Resist(ask chance.Asker, b *Blow, impact Impact) (left Impact, resisted bool)
	// Land harms the victim. No state may come back once it is left.
	// What it and Resist do must not depend on the attacker or the weapon, so the odds work it out once for all.
	Land(ask chance.Asker, b *Blow, impact Impact)
	// Brings returns the attacker's state less all that makes no difference to a swing with this weapon.
	// The odds work a swing out once for all the states that bring the same.
	Brings(f *Fighter, w *sheet.Weapon) State
	// SizesUp reports whether a fighter's swing can depend on the victim's state, and not only on its sheet.
	SizesUp(attacker *sheet.Sheet) bool
	// BeginGo returns a fighter's state as its go begins, and whether it gets to attack.
	// It changes the state only when the go is lost.
	BeginGo(s State) (next State, attacks bool)
	// Hindrance says how wounds affect a save or a check that uses these parts.
	Hindrance(s State, parts []sheet.Part) Hindrance

	// Timers lists what time is doing to a body.
	Timers(c *sheet.Sheet, b Body) []Timer
	// Remedies lists what magic, an armourer or the referee's word can do for a body.
	Remedies(c *sheet.Sheet, b Body) []Remedy
	// LevelUp grows a body to the sheet's level, which has just gone up by one.
	LevelUp(ask chance.Asker, f *Fighter, b *Body)
	// Draw says what to show of a body.
	Draw(c *sheet.Sheet, b Body) Picture
	// Convert gives a sheet's figures in the system's own terms, with the same labels for every sheet.
	Convert(c *sheet.Sheet) []Stat
}

// HitPoints is a [System] with hit points, which sleep and magic restore.
type HitPoints interface {
	System
	// HP returns the track that holds them.
	HP() Track
	// RestLevel returns how many rest dice the creature rolls for them. With none, it gains none.
	RestLevel(c *sheet.Sheet) int
}

// Explainer is a [System] under which a fight can be a draw, and which can say why.
type Explainer interface {
	// WhyHarmless says why an attacker who cannot hurt the victim cannot.
	WhyHarmless(attacker, victim *Fighter) string
}

// About describes a system.
type About struct {
	Name    string    // as files spell it
	Title   string    // as a menu shows it
	Pitch   [2]string // what it is, and how it plays
	Rulings []string  // where Scarbook had to fill a gap that a fight's result rests on

	Tracks        []TrackInfo
	Tactics       []Tactic
	Circumstances []Circumstance
	Terms         Terms // of a [Hazard]
}

// TrackInfo describes a track, so that a referee can set it by hand.
type TrackInfo struct {
	Track Track
	Name  string
	Words []string // the names of its values from 0, if it does not count
}

// Tactic is a habit that answers one of a system's choices.
type Tactic struct {
	Name    string
	Doc     string
	Options []string // the first is the default
	// AtWeakSpots means that the name of a foe's weak spot is an option too.
	AtWeakSpots bool
}

// Circumstance is something about one blow that the referee can tick.
type Circumstance struct {
	Key   string `json:"key"`
	Label string `json:"label"`
}

// Terms says which fields of a [Hazard] a system asks for. All systems understand a severity alone.
type Terms struct {
	Damage, Severity, Kind bool
	Places                 []string
}
