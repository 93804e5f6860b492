package houserules

import (
	"testing"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/harm/harmtest"
)

func eachSystem(t *testing.T, test func(*testing.T, maker)) {
	for _, newSystem := range systems {
		t.Run(newSystem(harm.NewCommon()).About().Name, func(t *testing.T) { test(t, newSystem) })
	}
}

func TestEverySystemMeetsTheContract(t *testing.T) {
	eachSystem(t, func(t *testing.T, newSystem maker) { harmtest.Conform(t, newSystem) })
}

func TestABlowThatNobodyListensToAllocatesNothing(t *testing.T) {
	eachSystem(t, func(t *testing.T, newSystem maker) {
		bout := harmtest.NewBout(t, newSystem, "")
		const keys = "level: 2, hp: 3, ip: 6, fighter: true, attack: 5, armor: chain, shield: true, weapon: mace, tactics: {twist: always}"
		start, blow := bout.Creature(keys).Blow(bout.Creature(keys)), new(harm.Blow)
		var ask chance.Asker = chance.Seeded(1)
		if count := testing.AllocsPerRun(1, func() {
			for range 500 {
				*blow = start
				harm.Strike(ask, bout.System, blow)
			}
		}); count > 0 {
			t.Errorf("500 blows allocate %v times", count)
		}
	})
}
