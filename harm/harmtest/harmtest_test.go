package harmtest

import (
	"testing"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/harm/soak"
	"github.com/scarbook/scarbook/sheet"
)

// Each of these is a sound system with one fault.
type (
	forgetful    struct{ *soak.System }
	regenerating struct{ *soak.System }
	overmerging  struct{ *soak.System }
	festering    struct{ *soak.System }
	unseeing     struct{ *soak.System }
	hasty        struct{ *soak.System }
	vengeful     struct{ *soak.System }
	moody        struct {
		*soak.System
		blows *int
	}
)

func (forgetful) Brings(*harm.Fighter, *sheet.Weapon) harm.State { return harm.State{} }

func (regenerating) BeginGo(s harm.State) (harm.State, bool) {
	s.Set(soak.Wounds, 0)
	return s, true
}

func (s overmerging) Land(ask chance.Asker, b *harm.Blow, impact harm.Impact) {
	if s.System.Land(ask, b, impact); b.Victim.Has(soak.Wounds) {
		ask.Merge(chance.Point{-1})
	}
}

func (festering) Timers(*sheet.Sheet, harm.Body) []harm.Timer {
	return []harm.Timer{{Expire: func(*harm.Body) {}}}
}

func (s moody) Swing(ask chance.Asker, b *harm.Blow) (harm.Impact, bool) {
	*s.blows++
	b.Disadvantage = *s.blows%2 == 0
	return s.System.Swing(ask, b)
}

func (unseeing) SizesUp(*sheet.Sheet) bool { return false }

func (s unseeing) Swing(ask chance.Asker, b *harm.Blow) (harm.Impact, bool) {
	b.Disadvantage = b.Victim.Has(soak.Wounds)
	return s.System.Swing(ask, b)
}

func (s hasty) Swing(ask chance.Asker, b *harm.Blow) (harm.Impact, bool) {
	b.Victim.Add(soak.Wounds, 1)
	return s.System.Swing(ask, b)
}

func (s vengeful) Land(ask chance.Asker, b *harm.Blow, impact harm.Impact) {
	impact.Damage += b.Attacker.Get(soak.HitDice)
	s.System.Land(ask, b, impact)
}

func TestTheSuiteCatchesASystemThatBreaksTheContract(t *testing.T) {
	for i, c := range []struct {
		law    func(*trial) error
		faulty func(*soak.System) harm.System
	}{
		{bringsEnough, func(s *soak.System) harm.System { return &forgetful{s} }},
		{sizesUpHonestly, func(s *soak.System) harm.System { return &unseeing{s} }},
		{keepsToItsHalf, func(s *soak.System) harm.System { return &hasty{s} }},
		{landsAlike, func(s *soak.System) harm.System { return &vengeful{s} }},
		{neverReturns, func(s *soak.System) harm.System { return &regenerating{s} }},
		{beginsQuietly, func(s *soak.System) harm.System { return &regenerating{s} }},
		{mergesSoundly, func(s *soak.System) harm.System { return &overmerging{s} }},
		{heals, func(s *soak.System) harm.System { return &festering{s} }},
		{repeats, func(s *soak.System) harm.System { return &moody{s, new(0)} }},
		{resumes, func(s *soak.System) harm.System { return &moody{s, new(0)} }},
	} {
		caught := false
		for seed := uint64(0); seed < trials && !caught; seed++ {
			caught = c.law(newTrial(seed, func(common *harm.Common) harm.System { return c.faulty(soak.New(common)) })) != nil
		}
		if !caught {
			t.Errorf("fault %d goes unnoticed", i)
		}
	}
}
