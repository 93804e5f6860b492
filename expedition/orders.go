package expedition

import (
	"slices"

	"github.com/scarbook/scarbook/burden"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/sheet"
)

// obey rests and turns back as the orders say, at a leg that has some steps left. Only a fight can give cause.
func (o *outing) obey(at, left int) error {
	if !o.fought || o.isLost() {
		return nil
	}
	failed := o.beaten && o.legs[at].kind == Fight // at something that it set out to do
	safe := left == 0 && (at == len(o.legs)-1 || o.legs[at+1].kind == Town)
	if safe && !failed {
		return nil
	}
	if !safe {
		if err := o.rest(); err != nil || o.isLost() {
			return err
		}
	}
	if when := o.orders.TurnBackWhen; when == Never || !o.beaten && !o.isIn(when) {
		return nil
	}
	if way, givesUp := o.wayHome(at, left); givesUp || failed {
		return o.turnBack(way)
	}
	return nil
}

func (o *outing) turnBack(way []*leg) error {
	o.homeward = true
	o.row.turnedBack++
	o.blame()
	o.row = &o.tally.legs[len(o.legs)]
	o.row.reached++
	for _, l := range way {
		o.place = l
		if err := o.march(l); err != nil || o.isLost() {
			return l.source.Locate(err)
		}
	}
	return nil
}

func (o *outing) rest() error {
	for range o.orders.RestNights {
		if o.rollCall(); o.isLost() || !o.anyLivingAre(o.orders.RestWhen) {
			break
		}
		if err := o.night(); err != nil {
			return err
		}
	}
	o.fought = false
	return nil
}

// wayHome returns the hexes to the nearest haven, behind or ahead, and whether going there gives anything up.
// The start and the end of the expedition are havens.
func (o *outing) wayHome(at, left int) (way []*leg, givesUp bool) {
	arrived := false
	for i := at; i < len(o.legs); i++ {
		l, steps := &o.legs[i], left
		if i > at {
			steps = max(1, l.steps)
		}
		if l.kind == Travel && !arrived {
			way = append(way, slices.Repeat([]*leg{l}, steps)...)
		}
		givesUp = givesUp || steps > 0 && l.kind != Camp && l.kind != Town && (arrived || l.kind != Travel)
		arrived = arrived || l.isHaven()
	}
	if o.length(way) <= o.length(o.trail) {
		return way, givesUp
	}
	slices.Reverse(o.trail)
	return o.trail, true
}

// length measures a way in hexes under exhaustion, where terrain does not slow anyone, and otherwise by its going.
func (o *outing) length(way []*leg) (total int) {
	if o.Rules.Burden.Rule == burden.Exhaustion {
		return len(way)
	}
	for _, l := range way {
		total += l.hex.Cost
	}
	return total
}

// rollCall looks at everyone's body, and counts those who have died since the last.
func (o *outing) rollCall() {
	for i := range o.people {
		p := &o.people[i]
		if p.body = o.table.Body(p.actor); p.fate == alive && p.body.Condition == harm.Dead {
			o.lose(p, dead)
		}
	}
}

func (o *outing) lose(p *person, f fate) {
	p.fate, o.fought = f, true
	o.gone++
	o.row.losses++
	o.blame()
	if o.isLost() {
		o.row.lost++
	}
}

// blame marks the present leg as where it went wrong, unless it already has.
func (o *outing) blame() {
	if !o.troubled {
		o.troubled = true
		o.row.wentWrong++
	}
}

// isIn reports whether the party is in a plight, or a worse one.
func (o *outing) isIn(plight Plight) bool {
	if plight == Always || plight == Never {
		return plight == Always
	}
	o.rollCall()
	out := 0
	for i := range o.people {
		if o.people[i].body.Condition != harm.Standing {
			out++
		}
	}
	return 2*out >= len(o.people) || plight != HalfOut && o.gone > 0 || o.anyLivingAre(plight)
}

// anyLivingAre reports whether anyone alive was hurt, badly hurt or down at the last roll call.
func (o *outing) anyLivingAre(plight Plight) bool {
	least := sheet.Serious
	switch plight {
	case Hurt:
		least = sheet.Light
	case BadlyHurt, Down:
	default:
		return false
	}
	for i := range o.people {
		switch p := &o.people[i]; {
		case p.fate != alive:
		case p.body.Condition != harm.Standing:
			return true
		case plight != Down && p.body.State != p.body.Full && o.Rules.System.Draw(p.Sheet, p.body).Toll >= least:
			return true
		}
	}
	return false
}
