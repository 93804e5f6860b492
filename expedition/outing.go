package expedition

import (
	"cmp"
	"slices"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/fight"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/input"
)

// outing plays one expedition after another, and adds each to its tally. Every worker has its own.
type outing struct {
	*Expedition
	table  *campaign.Rehearsal
	people []person
	tally  *tally
	ask    chance.Rolled
	fight  fight.Fight
	took   []clock.Duration // each actor's healing
	progress
}

// progress is what one playing has come to so far.
type progress struct {
	row      *legTally // that takes the blame for what happens now
	place    *leg      // where a night would be spent
	trail    []*leg    // a hex each, since the last haven
	setOut   clock.Time
	marched  clock.Duration
	blows    int
	gone     int  // people dead or left behind
	fought   bool // or lost someone, since the orders were last looked at
	beaten   bool
	homeward bool
	troubled bool
}

// person is one of the party who is not an animal.
type person struct {
	fight.Member
	actor int
	start harm.Body
	body  harm.Body // as at the last roll call
	fate  fate
}

type fate int

const (
	alive fate = iota
	dead
	missing
)

var nowhere = &leg{}

// play plays the expedition once.
func (o *outing) play(source dice.Source) error {
	o.ask, o.progress = chance.Rolled{Source: source}, progress{place: nowhere, trail: o.trail[:0], row: &o.tally.legs[0]}
	o.table.Begin(source)
	for i := range o.people {
		p := &o.people[i]
		p.start, p.fate = o.table.Body(p.actor), alive
	}
	o.setOut = o.table.Now()
	o.tend()
	for i := 0; i < len(o.legs) && o.goesOn(); i++ {
		o.row = &o.tally.legs[i]
		o.row.reached++
		if err := o.follow(i); err != nil {
			return o.legs[i].source.Locate(err)
		}
	}
	o.rollCall()
	return o.comeHome(o.table.Now().Sub(o.setOut))
}

func (o *outing) goesOn() bool { return !o.homeward && !o.isLost() }

func (o *outing) isLost() bool { return o.gone == len(o.people) }

// follow plays a leg a step at a time, and after each step looks at the orders.
func (o *outing) follow(i int) error {
	l := &o.legs[i]
	if l.isPlace() {
		o.place = l
	}
	for left := max(1, l.steps) - 1; left >= 0 && o.goesOn(); left-- {
		if err := cmp.Or(o.step(l), o.checkDate()); err != nil {
			return err
		}
		if !o.orders.TendDying {
			o.rollCall() // some take hours to bleed out
		}
		if l.kind == Travel {
			o.trail = append(o.trail, l)
		}
		if left == 0 && l.isHaven() {
			o.trail = o.trail[:0]
		}
		if err := o.obey(i, left); err != nil {
			return err
		}
	}
	return nil
}

func (o *outing) step(l *leg) error {
	switch l.kind {
	case Travel:
		return o.march(l)
	case Camp:
		return o.night()
	case Dungeon:
		met, err := o.table.Delve(l.Treasure)
		if !met || err != nil {
			return err
		}
		return o.meet(l)
	case Fight:
		return o.battle(l, l.foes)
	case Chase:
		return o.flee(l, l.foes)
	}
	return o.stay(l)
}

// march enters a hex, after a night's sleep if the day is done or someone is exhausted.
func (o *outing) march(l *leg) error {
	day := clock.Duration(o.orders.MarchHours) * clock.Hour
	for {
		if day == 0 || o.marched < day {
			took, err := o.table.March(l.hex)
			if err != nil {
				return err
			}
			if o.marched += took; took > 0 {
				return o.watch(l)
			}
		}
		if err := o.night(); err != nil || o.isLost() {
			return err
		}
	}
}

// night camps where the party is. Anything that wanders by comes before the sleep.
func (o *outing) night() error {
	if err := o.watch(o.place); err != nil || o.isLost() {
		return err
	}
	o.marched = 0
	return cmp.Or(o.table.Camp(o.place.With, o.place.kind == Town), o.checkDate())
}

func (o *outing) checkDate() error {
	if o.table.Now().Sub(o.setOut) > MaxYears*clock.Year {
		return input.Errorf("one playing of the expedition lasted more than %d years; shorten its stays and its rests", MaxYears)
	}
	return nil
}

// watch rolls for wandering monsters.
func (o *outing) watch(l *leg) error {
	if len(l.wandering) == 0 || o.ask.Source.Face(l.OneIn) > 1 {
		return nil
	}
	return o.meet(l)
}

// meet brings on one of a leg's wandering monsters.
func (o *outing) meet(l *leg) error {
	if len(l.wandering) == 0 {
		return nil
	}
	foes := l.wandering[o.ask.Source.Face(len(l.wandering))-1:][:1]
	if fastest(foes) > 0 && o.isIn(o.orders.FleeWhen) {
		return o.flee(l, foes)
	}
	return o.battle(l, foes)
}

// flee runs from some foes, or else fights them. A party that is surprised has no time to run.
func (o *outing) flee(l *leg, foes []band) error {
	if l.kind == Chase || l.Surprised != "party" {
		if away, err := o.table.Flee(fastest(foes), o.orders.DropGear); away || err != nil {
			return err
		}
	}
	return o.battle(l, foes)
}

func (o *outing) stay(l *leg) error {
	o.marched, o.beaten, o.fought = 0, false, o.fought || o.gone > 0
	o.table.Treat(harm.ByArmourer)
	lodging := campaign.Lodging{With: l.With, Haven: true}
	if l.Town.For.IsZero() {
		return o.table.Heal(lodging, o.took)
	}
	return o.table.Do(campaign.Rest{For: l.Town.For, Lodging: lodging})
}

// comeHome lets the living heal, and counts the playing.
func (o *outing) comeHome(away clock.Duration) error {
	if !o.isLost() {
		if err := o.table.Heal(campaign.Lodging{With: o.comforts, Haven: true}, o.took); err != nil {
			return err
		}
		o.rollCall()
	}
	o.count(away)
	return nil
}

// isScarred reports whether a person has been harmed for good since setting out.
func (p *person) isScarred() bool {
	fresh := func(w harm.Wound) bool { return w.Permanent && w.ID > p.start.LastWound }
	return p.body.Scarred && (!p.start.Scarred || slices.ContainsFunc(p.body.Wounds, fresh))
}
