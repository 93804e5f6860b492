package campaign

import (
	"slices"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// Attack is one blow. Anyone may attack at any point of a round. A hidden foe who strikes or is struck is revealed.
type Attack struct {
	Who     Ref        `json:"who,omitempty" doc:"The attacker. A player's own character by default."`
	Target  Ref        `json:"target" doc:"The victim."`
	Weapon  string     `json:"weapon,omitempty" doc:"One of the attacker's, or one from the catalogue. Default: the next attack of its go."`
	Outcome string     `json:"outcome,omitempty" enum:"hit,miss,graze,critical" doc:"The referee declares the attack roll's outcome. Graze and critical are for called shots."`
	Aim     string     `json:"aim,omitempty" doc:"Where to aim, if the harm system asks."`
	Kind    sheet.Kind `json:"kind,omitempty" doc:"Which of the weapon's kinds of harm, if the harm system asks."`

	Unawares      bool     `json:"unawares,omitempty" doc:"The victim cannot react. The surprised cannot in any case, during the free go."`
	Disadvantage  bool     `json:"disadvantage,omitempty" doc:"On top of any that wounds give."`
	TwoHands      bool     `json:"two_hands,omitempty" doc:"The weapon is held in both hands for this blow."`
	Circumstances []string `json:"circumstances,omitempty" doc:"Those of the harm system that apply."`
	Stunt         bool     `json:"stunt,omitempty" doc:"Adds a stunt, which costs exhaustion where the campaign counts it."`
}

func (a Attack) run(t *tx) error {
	if !t.who.Referee && (a.Outcome != "" || a.Unawares) {
		return refuse(NotAllowed, "only the referee can declare an outcome, or that a victim cannot react")
	}
	attacker, victim, f, err := a.meet(t)
	if err != nil {
		return err
	}
	t.titlef("%s attacks %s", attacker, victim)
	blow, err := a.prepare(t, f, attacker, victim)
	if err == nil && a.Outcome != harm.Miss {
		err = t.hold(victim.ID)
	}
	if err != nil {
		return err
	}
	if attacks, err := t.spendAttack(f, attacker); !attacks || err != nil {
		return err
	}
	if a.Stunt {
		t.sayf("%s adds a stunt.", attacker)
		t.payForStunt(attacker)
	}
	if blow.Unawares {
		t.sayf("%s is caught unawares.", victim)
	}
	blow.Attacker, blow.Victim = t.fighter(attacker), t.fighter(victim)
	if blow.Weapon.Name != "" {
		t.titlef("%s attacks %s (%s)", attacker, victim, blow.Weapon.Name)
	}
	t.preset = a.declared(t, blow)
	t.strike(victim, blow, harm.Striking(t.rules().System))
	t.setState(attacker, blow.Attacker.State)
	t.titlef("%s attacks %s: %s", attacker, victim, blow.Verdict)
	return nil
}

// meet finds the two, brings them into the running fight if there is one, and checks that they can come to blows.
func (a Attack) meet(t *tx) (attacker, victim Creature, f battle, err error) {
	attacker, err = t.own(a.Who)
	if err != nil {
		return attacker, victim, f, err
	}
	if victim, err = t.find(a.Target); err != nil {
		return attacker, victim, f, input.At(err, "target")
	}
	if attacker.ID == victim.ID {
		return attacker, victim, f, input.Errorf("%s cannot be both attacker and victim", attacker)
	}
	if present, _ := t.presentFight(); present.Status == Running {
		f, _ = t.runningFight()
	}
	for _, c := range []Creature{attacker, victim} {
		if err := t.bringIn(&f, c); err != nil {
			return attacker, victim, f, err
		}
	}
	if attacker.nameFor(TV) != "" || victim.nameFor(TV) != "" {
		t.reveal(f, []Creature{attacker, victim})
		attacker, _ = creatures.get(t, attacker.ID)
		victim, _ = creatures.get(t, victim.ID)
	}
	return attacker, victim, f, t.checkBlow(f, attacker, victim)
}

// bringIn adds one of the party to the fight, if they were not in it.
func (t *tx) bringIn(f *battle, c Creature) error {
	switch {
	case f.sideOf(c.ID) >= 0:
	case !c.InParty():
		return input.Errorf("%s is not in a fight that is on", c)
	case f.ID != "":
		*f = f.edit()
		f.Sides[0].Members = append(f.Sides[0].Members, c.ID)
		fights.put(t, f.ID, *f)
	}
	return nil
}

func (t *tx) checkBlow(f battle, attacker, victim Creature) error {
	if condition := t.body(attacker.ID).Condition; condition != harm.Standing {
		return t.impossible("%s is %s", attacker, condition)
	}
	if t.body(victim.ID).Condition == harm.Dead {
		return t.impossible("%s is already dead", victim)
	}
	if f.ID == "" {
		return nil
	}
	if f.Round == 0 && f.Sides[f.sideOf(attacker.ID)].Surprised {
		return t.impossible("%s is surprised, and has no go until the first round", attacker)
	}
	for _, c := range []Creature{attacker, victim} {
		s := f.Sides[f.sideOf(c.ID)]
		if t.stance(f, c.ID).Fled {
			return t.impossible("%s has fled", c)
		}
		if s.Engage > 0 && t.body(c.ID).Condition == harm.Standing && !among(t.inReach(f, s), c.ID) {
			return t.impossible("%s is not in the front rank", c)
		}
	}
	return nil
}

func among(list []Creature, id ID) bool {
	return slices.ContainsFunc(list, func(c Creature) bool { return c.ID == id })
}

func (a Attack) prepare(t *tx, f battle, attacker, victim Creature) (*harm.Blow, error) {
	blow := &harm.Blow{Unawares: a.Unawares, Disadvantage: a.Disadvantage}
	when := t.placeInGo(f, attacker)
	if f.ID != "" && when.Round == 0 && f.Sides[f.sideOf(victim.ID)].Surprised {
		blow.Unawares = true
	}
	if len(a.Circumstances) > 0 {
		var keys []string
		for _, circumstance := range t.rules().System.About().Circumstances {
			keys = append(keys, circumstance.Key)
		}
		for _, ticked := range a.Circumstances {
			key, err := input.OneOf("circumstance", ticked, keys)
			if err != nil {
				return nil, input.At(err, "circumstances")
			}
			blow.Ticked = append(blow.Ticked, key)
		}
	}
	weapon, err := a.weapon(t, attacker.Sheet.Routine(), when.Made)
	if a.TwoHands {
		weapon.Hands = 2
	}
	blow.Weapon = &weapon
	return blow, input.At(err, "weapon")
}

func (a Attack) weapon(t *tx, routine []sheet.Weapon, made int) (sheet.Weapon, error) {
	if a.Weapon == "" {
		return routine[made%len(routine)], nil
	}
	for _, weapon := range routine {
		if input.Fold(weapon.Name) == input.Fold(a.Weapon) {
			return weapon, nil
		}
	}
	return t.rules().Common.ResolveWeapon(*sheet.WeaponNamed(a.Weapon))
}

// declared answers the questions that the command has settled: the aim, the kind of blow and the attack roll.
// Once the outcome is given, only a choice of place that must be made is still worth asking before the roll.
func (a Attack) declared(t *tx, blow *harm.Blow) func(chance.Question) (chance.Answer, bool) {
	if a.Outcome == "" && a.Aim == "" && a.Kind == "" {
		return nil
	}
	places := slices.Concat(t.rules().System.About().Terms.Places, blow.Victim.Sheet.WeakSpots)
	isPlace := func(option string) bool { return slices.Contains(places, option) }
	return func(q chance.Question) (chance.Answer, bool) {
		var key, option string
		switch {
		case q.Owner != blow.Attacker.ID:
		case q.IsRoll() && slices.Contains(q.Options, harm.Miss):
			key, option = "outcome", a.Outcome
		case q.IsRoll():
		case slices.ContainsFunc(q.Options, isPlace):
			key, option = "aim", a.Aim
		case slices.Contains(blow.Weapon.Kinds, sheet.Kind(q.Options[0])):
			key, option = "kind", string(a.Kind)
		}
		if key != "" && option == "" && a.Outcome != "" && (a.Outcome == harm.Miss || !isPlace(q.Options[q.Default])) {
			option = q.Options[q.Default]
		}
		if option == "" {
			return chance.Answer{}, false
		}
		answer, err := q.Pick(option)
		t.fault = input.At(err, key)
		return answer, err == nil
	}
}
