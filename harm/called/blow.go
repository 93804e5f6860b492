package called

import (
	"cmp"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/sheet"
)

// result is how well a shot lands. A graze, a hit and a critical are a light, a serious and a lethal wound.
type result uint8

const (
	miss result = iota
	graze
	hit
	critical
)

var (
	resultNames    = []string{harm.Miss, "graze", "hit", "critical"}
	hamperedOrDown = []string{"hampered", "down"}
	aims           = chance.Wordings{"%s aims at the %s.", "The mark is the %[2]s.", "It is meant for the %[2]s."}
)

func (r result) String() string { return resultNames[r] }

// Swing lets the attacker name a place, and rolls for it: twice if hampered, keeping the worse result.
func (s *System) Swing(ask chance.Asker, b *harm.Blow) (harm.Impact, bool) {
	places := s.places(b.Victim.Sheet.WeakSpots)
	place := &places[ask.Choose(chance.Choice{Label: "Aim where?", Owner: b.Attacker.ID, Options: places, Default: s.habitualAim(b, places)})]
	shot := s.Shot(b.Victim.Sheet, *place)
	if b.Story != nil {
		b.Varyf(aims, &b.Attacker, sheet.SpokenPlace(*place))
	}
	roll := chance.Roll{Label: "called shot", Owner: b.Attacker.ID, Dice: dice.Of(1, 20), Scale: s.scale(b, shot)}
	landed := result(ask.Roll(roll))
	if rollsTwice(b) && landed != miss {
		roll.Label = "second roll, keeping the worse"
		landed = min(landed, result(ask.Roll(roll)))
	}
	return harm.Impact{Place: *place, Severity: sheet.Severity(landed)}, b.Lands(landed != miss)
}

// Suffer reads a hazard's severity as a graze, a hit or a critical. It falls on the torso unless it names a place.
func (*System) Suffer(_ chance.Asker, _ *harm.Blow, h harm.Hazard) harm.Impact {
	return harm.Impact{Place: cmp.Or(h.Place, sheet.Torso.String()), Severity: min(h.Grave(), sheet.Lethal)}
}

func rollsTwice(b *harm.Blow) bool { return b.ExtraDice(b.Attacker.Has(Hampered)) > 0 }

// scale reads the d20: a miss below the AC or above the attack stat, and otherwise by the margin.
func (s *System) scale(b *harm.Blow, shot Shot) chance.Scale {
	lowest := shot.AC
	if s.EqualAC == EqualMisses {
		lowest++
	}
	return chance.Steps(resultNames).
		From(lowest, int(graze)).
		From(max(lowest, shot.AC+s.HitMargin), int(hit)).
		From(max(lowest, shot.AC+s.CriticalMargin), int(critical)).
		From(s.AttackStat+b.Attacker.Sheet.Attack+1, int(miss))
}

// Land does what the table of shots says for the place and the result.
func (s *System) Land(ask chance.Asker, b *harm.Blow, impact harm.Impact) {
	victim, place, landed := &b.Victim, impact.Place, result(impact.Severity)
	effect := s.Shot(victim.Sheet, place).effect(landed)
	if b.Story != nil {
		b.Sayf("A %s to %s's %s.", landed, victim, sheet.SpokenPlace(place))
	}
	if effect == DownOrHamper {
		effect = Hamper
		roll := chance.Roll{Label: "down or hampered", Owner: victim.ID, Dice: dice.Of(1, 6), Scale: chance.AtMost(s.DownOn, hamperedOrDown)}
		if !s.isTottering(victim) && ask.Roll(roll) > 0 {
			effect = Down
		}
	}
	wound := harm.Wound{Name: landed.String(), Place: place, Severity: sheet.Severity(landed)}
	switch effect {
	case DownScarred, DyingScarred:
		victim.Scarred, wound.Permanent = true, true
	case Hamper:
		wound.Points = 1
	case Dead:
		wound.Fatal = true
	}
	b.Wound(wound)
	switch effect {
	case Hamper:
		s.hamper(b)
	case Down, DownScarred:
		b.Fell(harm.Down)
	case DyingScarred:
		b.Fell(harm.Dying)
	case Dead:
		b.Fell(harm.Dead)
	}
	b.Verdict = landed.String()
}

// isTottering reports whether being hampered once more would put a victim down.
func (s *System) isTottering(victim *harm.Fighter) bool {
	return victim.Get(Hampered)+1 >= s.HampersToFall
}

func (s *System) hamper(b *harm.Blow) {
	if s.isTottering(&b.Victim) {
		if b.Story != nil {
			b.Sayf("Hampered %s is too much.", times(s.HampersToFall))
		}
		b.Fell(harm.Down)
		return
	}
	b.Victim.Add(Hampered, 1)
	b.Sayf("%s is hampered.", &b.Victim)
}
