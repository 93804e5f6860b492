package harmtest

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// trial is a system at random settings, and a blow between two random fighters who have already traded some.
type trial struct {
	*rand.Rand
	common *harm.Common
	system harm.System
	blow   harm.Blow
	fresh  [2]harm.State // the attacker and the victim before any harm
}

func newTrial(seed uint64, newSystem func(*harm.Common) harm.System) *trial {
	t := &trial{Rand: rand.New(rand.NewPCG(seed, 0))}
	for usable := false; !usable; {
		t.common = harm.NewCommon()
		t.system = newSystem(t.common)
		for _, field := range t.settings() {
			t.vary(field)
		}
		checker, checks := t.system.(interface{ Check() error })
		usable = !checks || checker.Check() == nil
	}
	a, b := t.fighter("A"), t.fighter("B")
	t.fresh = [2]harm.State{a.State, b.State}
	for range t.IntN(4) {
		b, a = t.trade(b, a)
		a, b = t.trade(a, b)
	}
	t.blow = t.blowBetween(a, b)
	return t
}

func (t *trial) settings() []input.Field {
	return slices.DeleteFunc(slices.Concat(input.Fields(t.common), input.Fields(t.system)), input.Field.IsTable)
}

func (t *trial) String() string {
	text, _ := json.Marshal([]harm.Fighter{t.blow.Attacker, t.blow.Victim}) // sheets and states always marshal
	for _, field := range t.settings() {
		text = fmt.Appendf(text, " %s=%s", field.Key, field)
	}
	return string(text)
}

// vary picks any option of a setting, or sometimes a number near its default.
func (t *trial) vary(field input.Field) {
	value := field.String()
	if number, err := strconv.Atoi(value); err == nil && t.IntN(3) == 0 {
		value = strconv.Itoa(number + t.IntN(7) - 3)
	} else if options := field.Options(); len(options) > 0 {
		value = pick(t, options...)
	}
	_ = field.Decode(input.Scalar(value)) // one out of bounds keeps its default
}

func pick[T any](t *trial, from ...T) T { return from[t.IntN(len(from))] }

func (t *trial) fighter(name string) harm.Fighter {
	flip := func() bool { return t.IntN(2) == 0 }
	c := sheet.Sheet{
		Name: name, Attack: t.IntN(10) - 2, Shield: flip(), Named: flip(), Fighter: flip(), Mook: t.IntN(5) == 0,
		Size: pick[sheet.Size](t, "small", "wolf", "human", "human", "ogre", "horse"), Wounds: pick(t, 0, 0, 2, 7), HitDie: pick(t, 0, 0, 4),
		Immune: pick(t, nil, nil, []sheet.Kind{sheet.Piercing}), WeakSpots: pick(t, nil, []string{"gap"}), AC: pick(t, nil, nil, new(14)),
		Weapon: &sheet.Weapon{Name: pick(t, t.common.WeaponNames()...), Parts: pick(t, 1, 1, 2, 3), Maim: t.IntN(5) == 0},
		Armor:  &sheet.Armor{}, Tactics: sheet.Tactics{},
	}
	if c.Level = new(t.IntN(4)); flip() {
		c.Level, c.HD = nil, &sheet.HitDice{Whole: t.IntN(4), Modifier: t.IntN(3) - 1}
	}
	for _, part := range sheet.Parts {
		c.Armor[part] = pick(t, t.common.Grades()...)
	}
	c.Armor = pick(t, c.Armor, nil)
	for _, tactic := range t.system.About().Tactics {
		c.Tactics[tactic.Name] = pick(t, tactic.Options[0], pick(t, tactic.Options...))
	}
	resolved, err := t.common.Resolve(c)
	if err != nil {
		panic(err)
	}
	f := harm.Fighter{ID: chance.Owner(name), Name: name, Sheet: &resolved}
	f.State = t.system.Muster(t.whim(), &f)
	return f
}

func (t *trial) blowBetween(attacker, victim harm.Fighter) harm.Blow {
	return harm.Blow{Attacker: attacker, Victim: victim, Weapon: attacker.Sheet.Weapon, Unawares: t.IntN(5) == 0, Disadvantage: t.IntN(8) == 0}
}

// trade plays a blow, and stands its victim up again with whatever harm it did, as a later fight would find it.
func (t *trial) trade(attacker, victim harm.Fighter) (a, v harm.Fighter) {
	blow := t.blowBetween(attacker, victim)
	harm.Strike(t.whim(), t.system, &blow)
	if blow.Victim.Condition == harm.Dead {
		return attacker, victim
	}
	blow.Victim.Condition = harm.Standing
	return blow.Attacker, blow.Victim
}

// strike plays a copy of a blow.
func (t *trial) strike(ask chance.Asker, blow harm.Blow) outcome {
	harm.Strike(ask, t.system, &blow)
	return outcome{blow.Attacker.State, blow.Victim.State, blow.Verdict}
}

type outcome struct {
	attacker, victim harm.State
	verdict          string
}

// whim rolls the dice and chooses at random.
type whim struct{ chance.Rolled }

func (t *trial) whim() whim { return whim{chance.Seeded(t.Uint64())} }

func (w whim) Choose(c chance.Choice) int { return w.Source.Face(len(c.Options)) - 1 }

// answer answers a question as a whim would.
func answer(q chance.Question, source dice.Source) (chance.Answer, bool) {
	if !q.IsRoll() {
		q.Default = source.Face(len(q.Options)) - 1
	}
	return q.Auto(source), true
}
