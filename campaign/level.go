package campaign

import (
	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// LevelUp raises a creature by a level, and rolls what that adds to its body.
type LevelUp struct {
	Who Ref `json:"who,omitempty" doc:"Who gains a level."`
}

func (l LevelUp) run(t *tx) error {
	before, err := t.own(l.Who)
	if err != nil {
		return err
	}
	c, level := before, before.Sheet.Rank()+1
	if c.Sheet.HD != nil {
		c.Sheet.HD = &sheet.HitDice{Whole: level, Modifier: c.Sheet.HD.Modifier}
	} else {
		c.Sheet.Level = &level
	}
	if level > maxLevel {
		return input.Errorf("%d is the highest level", maxLevel)
	}
	if t.titlef("%s gains a level", c); !c.InParty() {
		t.secretf("%s gains a level", c)
	}
	system, fighter, body := t.rules().System, t.fighter(c), t.body(c.ID)
	system.LevelUp(t.ask, &fighter, &body)
	if _, stated := c.Sheet.HP.Constant(); stated && !c.Sheet.HP.IsZero() {
		if points, ok := system.(harm.HitPoints); ok && body.Full.Has(points.HP()) {
			c.Sheet.HP = dice.Number(min(body.Full.Get(points.HP()), sheet.MaxPoints))
		}
	}
	creatures.put(t, c.ID, c)
	t.setBody(c, body)
	t.tallyf(c.ID, "Level %d: %s.", level, system.Draw(&c.Sheet, body).Summary)
	t.unpack(c)
	return nil
}

const maxLevel = 100
