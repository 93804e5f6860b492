package campaign

import (
	"errors"
	"fmt"
)

// checkSound refuses records that no run of commands could have left, which a rule might trip over.
func (c *Campaign) checkSound() error {
	t := c.look(Referee)
	switch format := headers.one(t).Format; {
	case c.seq == 0 && len(c.records) == 0:
		return nil
	case format > FormatVersion:
		return fmt.Errorf("it is in format %d, from a newer Scarbook; this one reads format %d", format, FormatVersion)
	case format < 1 || rulesInForce.one(t) == nil || t.now() < 0:
		return errors.New("its header, rules or clock are missing")
	}
	for _, id := range creatures.ids(t) {
		creature, _ := creatures.peek(t, id)
		resolved, err := t.rules().Common.Resolve(creature.Sheet)
		if err != nil {
			return fmt.Errorf("creature %q: %s", id, err.Error())
		}
		f, _ := fights.peek(t, creature.Fight)
		if _, hasBody := healths.peek(t, id); !hasBody || creature.ID != id || !creature.InParty() && f.sideOf(id) < 0 {
			return fmt.Errorf("creature %q lacks its body or its fight", id)
		}
		creature.Sheet = resolved
		c.set(slot{creatures.name, id}, creature)
	}
	for _, id := range fights.ids(t) {
		if f, _ := fights.peek(t, id); f.ID != id || len(f.Sides) < 2 {
			return fmt.Errorf("fight %q lacks its sides", id)
		}
	}
	for _, p := range prompts.all(t) {
		if _, steers := p.Command.Command.(steering); steers || p.Command.Command == nil {
			return fmt.Errorf("prompt %q has no command that can wait", p.ID)
		}
	}
	return t.checkPacks()
}
