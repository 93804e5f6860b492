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

func (s overmerging) Strike(ask chance.Asker, b *harm.Blow) {
	if s.System.Strike(ask, b); b.Victim.Has(soak.Wounds) {
		ask.Merge(chance.Point{-1})
	}
}

func (festering) Timers(*sheet.Sheet, harm.Body) []harm.Timer {
	return []harm.Timer{{Expire: func(*harm.Body) {}}}
}

func (s moody) Strike(ask chance.Asker, b *harm.Blow) {
	*s.blows++
	b.Disadvantage = *s.blows%2 == 0
	s.System.Strike(ask, b)
}

func TestTheSuiteCatchesASystemThatBreaksTheContract(t *testing.T) {
	for i, c := range []struct {
		law    func(*trial) error
		faulty func(*soak.System) harm.System
	}{
		{bringsEnough, func(s *soak.System) harm.System { return &forgetful{s} }},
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
