package campaign

import "slices"

// RollOwed makes the rolls that blows have left waiting: weeks to heal, turns to bleed out.
// A skip of time asks for each of them when it could first matter.
type RollOwed struct {
	Who   []Ref  `json:"who,omitempty" doc:"Whose rolls. Default: the whole party's, or a player's own."`
	Timer string `json:"timer,omitempty" doc:"The key of just one timer."`
}

func (o RollOwed) run(t *tx) error {
	who, err := t.ownAll(o.Who)
	if err != nil {
		return err
	}
	wanted := func(r timer) bool { return r.isOwed() && (o.Timer == "" || o.Timer == r.Key) }
	who = slices.DeleteFunc(who, func(c Creature) bool { return !slices.ContainsFunc(t.health(c.ID).Timers, wanted) })
	if len(who) == 0 {
		return refuse(Stale, "no roll is owed")
	}
	t.titlef("Rolls owed by %s", listed(who))
	for _, c := range who {
		for i, r := range t.health(c.ID).Timers {
			if wanted(r) {
				t.rollTimer(c, i)
			}
		}
	}
	return nil
}

// ConfirmDeath lets a timer kill.
type ConfirmDeath struct {
	Who []Ref `json:"who,omitempty" doc:"Who dies. Default: all whose time has run out."`
}

func (d ConfirmDeath) run(t *tx) error {
	who, err := t.findAll(d.Who)
	if err != nil {
		return err
	}
	var dead []Creature
	for _, c := range who {
		timers := t.health(c.ID).Timers
		i := slices.IndexFunc(timers, func(r timer) bool { return r.Fatal })
		if i < 0 {
			continue
		}
		if timers[i].isOwed() || timers[i].due() > t.now() {
			if len(d.Who) == 0 {
				continue
			}
			if err := t.impossible("%s still has time", c); err != nil {
				return err
			}
		}
		t.expire(&c, i)
		dead = append(dead, c)
	}
	if len(dead) == 0 {
		return refuse(Stale, "nobody's time has run out")
	}
	t.titlef("Dead: %s", listed(dead))
	return nil
}
