package harm

import (
	"strconv"

	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/sheet"
)

// Timer is something that time will do to a body.
//
// A system lists the timers that a body should have now, and keeps no dates. Whoever runs the clock starts
// a timer when its key first appears, drops it when the key is gone, and starts it again if the key
// is still listed after it expires. A key listed twice is two timers.
// A span with dice in it is a roll that is owed: it cannot change the fight, so no blow asks for it.
type Timer struct {
	Key   string
	Label string // what will happen: "a Hit Die returns"
	Span  clock.Span
	Wound WoundID // the wound that it heals, if any

	AfterFight bool // starts only once the fight is over
	Resting    bool // runs only while the creature rests
	Fatal      bool // kills, once the referee confirms it

	Expire func(*Body)
}

// Means is who or what can apply a remedy.
type Means string

// The means of a remedy.
const (
	ByCare     Means = "care"
	ByMagic    Means = "magic"
	ByArmourer Means = "armourer"
	ByStory    Means = "story" // the referee says that it has healed
)

// Remedy is something that can be done for a body at once.
type Remedy struct {
	Key   string
	Label string
	Means Means
	Apply func(*Body)
}

// Timers lists what time is doing to a body. It does nothing to the dead.
func Timers(system System, c *sheet.Sheet, b Body) []Timer {
	if b.Condition == Dead {
		return nil
	}
	return system.Timers(c, b)
}

// Remedies lists what can be done for a body, tending first.
func Remedies(system System, c *sheet.Sheet, b Body) []Remedy {
	switch b.Condition {
	case Dead:
		return nil
	case Dying:
		tend := Remedy{Key: "tend", Label: "Tend", Means: ByCare, Apply: func(b *Body) {
			b.Condition, b.Tended = Down, b.Worst() >= sheet.Lethal
		}}
		return append([]Remedy{tend}, system.Remedies(c, b)...)
	}
	return system.Remedies(c, b)
}

// Aftermath returns the timers that follow a fight: the down get up, and the untended dying die.
func (c *Common) Aftermath(b Body) []Timer {
	switch {
	case b.Condition == Dying:
		timer := BleedOut(c.DieAfter)
		timer.AfterFight = true
		return []Timer{timer}
	case b.Condition == Down && !b.Tended:
		return []Timer{{Key: "get-up", Label: "gets up", Span: c.GetUpAfter, AfterFight: true, Expire: (*Body).Rise}}
	}
	return nil
}

// BleedOut returns the timer that kills the dying.
func BleedOut(span clock.Span) Timer {
	return Timer{Key: "bleed-out", Label: "bleeds out", Span: span, Fatal: true, Expire: func(b *Body) { b.Condition = Dead }}
}

// WoundTimers returns the aftermath, and a timer for each open wound by its severity.
// healed takes a wound that has just closed off the tracks.
func (c *Common) WoundTimers(b Body, healed func(*Body, Wound)) []Timer {
	timers := c.Aftermath(b)
	spans := [...]clock.Span{c.LightHeals, c.LightHeals, c.SeriousHeals, c.LethalHeals, c.LethalHeals}
	for _, w := range b.Wounds {
		if w.Closed || w.Severity >= sheet.Lethal && b.Condition == Dying {
			continue
		}
		timers = append(timers, WoundTimer(w, spans[w.Severity], healed))
	}
	return timers
}

// WoundTimer returns the timer that closes a wound.
func WoundTimer(w Wound, span clock.Span, healed func(*Body, Wound)) Timer {
	label := w.Title() + " heals"
	if w.Permanent {
		label = w.Title() + " closes"
	}
	return Timer{Key: woundKey("wound-", w), Label: label, Span: span, Wound: w.ID, Expire: func(b *Body) {
		b.Close(w.ID)
		if healed != nil {
			healed(b, w)
		}
	}}
}

// Cures returns a magical remedy for each wound. healed, if set, takes a wound that is gone off the tracks.
func Cures(b Body, healed func(*Body, Wound)) []Remedy {
	var cures []Remedy
	for _, w := range b.Wounds {
		cures = append(cures, Remedy{Key: woundKey("cure-", w), Label: "Heal " + w.Title(), Means: ByMagic, Apply: func(b *Body) {
			b.Cure(w.ID)
			if healed != nil {
				healed(b, w)
			}
		}})
	}
	return cures
}

func woundKey(prefix string, w Wound) string { return prefix + strconv.Itoa(int(w.ID)) }
