package expedition

import (
	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/fight"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/input"
)

// tooManyBlows is the panic that stops a fight from inside.
type tooManyBlows struct{}

// battle plays a fight from the party's present state, and then its aftermath.
func (o *outing) battle(l *leg, foes []band) error {
	if o.rollCall(); o.isLost() || !o.array(l, foes) {
		return nil
	}
	o.row.fights++
	result, err := o.exchangeBlows()
	if err != nil {
		return err
	}
	beaten, next := result.Winner == 1, 0
	for i := range o.people {
		p := &o.people[i]
		if p.State != nil {
			p.body.State = result.Bodies[0][next].State
			next++
		}
		if beaten && p.fate == alive && p.body.Condition != harm.Standing {
			o.leaveBehind(p)
		} else if p.State == nil {
			continue
		}
		o.table.SetBody(p.actor, p.body)
	}
	o.fought, o.beaten = true, o.beaten || beaten
	if o.tend(); o.isLost() {
		return nil
	}
	// The turn after the fight is when the down get up and the untended die.
	err = o.table.Pass(o.Rules.Time.Of(result.Rounds, clock.Round) + o.Rules.Time.Of(1, clock.Turn))
	o.rollCall()
	return err
}

// array draws up those who are standing against some foes, and reports whether any foes came.
func (o *outing) array(l *leg, foes []band) bool {
	ours, theirs := &o.fight.Sides[0], &o.fight.Sides[1]
	*ours = fight.Side{Members: ours.Members[:0], Surprised: l.Surprised == "party", Retreat: o.side.Retreat, Engage: o.side.Engage}
	*theirs = fight.Side{Members: theirs.Members[:0], Surprised: l.Surprised == "foes", Retreat: l.side.Retreat, Engage: l.side.Engage}
	for i := range o.people {
		p := &o.people[i]
		if p.State = nil; p.body.Condition == harm.Standing {
			p.State = &p.body.State
			ours.Members = append(ours.Members, p.Member)
		}
	}
	for _, b := range foes {
		for range b.count.Total(o.ask.Source) {
			theirs.Members = append(theirs.Members, fight.Member{Name: b.sheet.Name, Sheet: b.sheet})
		}
	}
	return len(theirs.Members) > 0
}

func (o *outing) exchangeBlows() (result fight.Result, err error) {
	defer func() {
		switch stopped := recover(); stopped.(type) {
		case nil:
		case tooManyBlows:
			err = input.Errorf("one playing of the expedition came to more than %d blows; give it fewer or weaker foes, or fighters who can hurt them", MaxBlows)
		default:
			panic(stopped)
		}
	}()
	return o.fight.Play(o.ask, fight.Audience{Patient: true, Before: o.beforeBlow, After: o.afterBlow}), nil
}

func (o *outing) beforeBlow(b *harm.Blow) {
	if o.blows++; o.blows > MaxBlows {
		panic(tooManyBlows{})
	}
	b.KeepWounds = o.victim(b) != nil
}

// afterBlow puts wounds on the body that will carry them home, among those that it had before.
func (o *outing) afterBlow(b *harm.Blow) {
	if len(b.Wounds) > 0 {
		o.victim(b).body.Take(b)
	}
}

// victim returns the person at whom a blow is aimed, or nil for a foe. No two people share a sheet.
func (o *outing) victim(b *harm.Blow) *person {
	for i := range o.people {
		if o.people[i].Sheet == b.Victim.Sheet {
			return &o.people[i]
		}
	}
	return nil
}

// leaveBehind takes one who fell in a lost fight out of the party. The dying die, and the down go missing.
func (o *outing) leaveBehind(p *person) {
	if p.body.Condition == harm.Down {
		o.lose(p, missing)
	} else {
		o.lose(p, dead)
	}
	p.body.Condition = harm.Dead
}

func (o *outing) tend() {
	if o.orders.TendDying {
		o.table.Treat(harm.ByCare)
	}
}
