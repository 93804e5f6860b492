package campaign

import (
	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/clock"
)

// attackGo is when an attack was made. It stays so while the attack waits for an answer and the fight goes on.
type attackGo struct {
	By    ID  `json:"by"`
	Round int `json:"round"`
	Made  int `json:"made"` // attacks before it in that go
}

func (t *tx) placeInGo(f battle, c Creature) attackGo {
	if t.inGo != nil {
		return *t.inGo
	}
	t.inGo = &attackGo{By: c.ID, Round: f.Round, Made: t.openAttacks(f)[c.ID]}
	if f.ID != "" {
		t.inGo.Made += t.stance(f, c.ID).Attacks
	}
	return *t.inGo
}

// openAttacks counts each creature's attacks of this round that still wait for an answer.
func (t *tx) openAttacks(f battle) map[ID]int {
	open := map[ID]int{}
	for _, p := range prompts.all(t) {
		if p.Go != nil && p.Go.Round == f.Round && p.Fight == f.ID {
			open[p.Go.By]++
		}
	}
	return open
}

// spendAttack counts an attack against a creature's go, and reports whether it gets to make it.
func (t *tx) spendAttack(f battle, c Creature) (attacks bool, err error) {
	if f.ID == "" || t.placeInGo(f, c).Round != f.Round {
		return true, nil
	}
	s := t.stance(f, c.ID)
	if !s.Began {
		if s = t.beginGo(f, c); s.Lost && !t.overrule {
			t.titlef("%s loses this go", c)
			return false, nil
		}
	}
	if s.Lost {
		if err := t.impossible("%s has lost this go", c); err != nil {
			return false, err
		}
	}
	if s.Attacks++; s.Attacks > len(c.Sheet.Routine()) {
		t.warnf("%s has already had a go this round.", c)
	}
	stances.put(t, f.stanceID(c.ID), s)
	return true, nil
}

func (t *tx) beginGo(f battle, c Creature) stance {
	next, attacks := t.rules().System.BeginGo(t.body(c.ID).State)
	t.setState(c, next)
	s := stance{Round: f.Round, Began: true, Lost: !attacks, Fled: t.stance(f, c.ID).Fled}
	stances.put(t, f.stanceID(c.ID), s)
	return s
}

// NextRound ends the round, or the free go. Whoever has not had a go has spent it, and the clock moves on.
type NextRound struct{}

func (NextRound) run(t *tx) error {
	f, err := t.runningFight()
	if err != nil {
		return err
	}
	t.titlef("Round %d", f.Round+1)
	for _, s := range f.Sides {
		if f.Round == 0 && s.Surprised {
			continue
		}
		for _, c := range t.standing(f, s) {
			if !t.stance(f, c.ID).Began && t.isLosingGo(c) {
				t.beginGo(f, c)
				t.story.Sayf(chance.Action, c.owner(), "%s lost that go.", c)
			}
		}
	}
	f.Round++
	fights.put(t, f.ID, f)
	if f.Round == 1 {
		return nil
	}
	return t.pass(t.rules().Time.Of(1, clock.Round), active)
}

func (t *tx) isLosingGo(c Creature) bool {
	_, attacks := t.rules().System.BeginGo(t.body(c.ID).State)
	return !attacks
}
