package fight

import (
	"cmp"
	"strconv"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/sheet"
)

// attack reports whether the blow ended the fight.
func (p *play) attack(side, attacker int, weapon *sheet.Weapon, free bool) bool {
	foes := 1 - side
	reach := p.inReach(foes)
	blowAt := func(victim int) *harm.Blow {
		return &harm.Blow{
			Attacker: p.fighters[side][attacker], Victim: p.fighters[foes][victim],
			Weapon: weapon, Unawares: free, Story: p.Story, Describe: p.Describe,
		}
	}
	if p.Targeting != nil {
		p.Targeting(func(option int) *harm.Blow { return blowAt(reach[option]) })
	}
	victim := p.pickTarget(&p.fighters[side][attacker], foes, reach)
	blow := blowAt(victim)
	Announce(blow)
	if p.Before != nil {
		p.Before(blow)
	}
	harm.Strike(p.ask, p.System, blow)
	if p.After != nil {
		p.After(blow)
	}
	p.setState(side, attacker, blow.Attacker.State)
	p.setState(foes, victim, blow.Victim.State)
	p.result.Bodies[foes][victim].Take(blow)
	if blow.Victim.Condition == harm.Standing {
		return false
	}
	nerve := p.nerve(foes)
	p.result.Fled = nerve.Out < nerve.Size && p.Flees(p.ask, foes, nerve)
	switch {
	case p.result.Fled:
		p.Story.Sayf(chance.Grave, "", "That is enough for %s. Those still standing run.", p.Sides[foes].Name)
	case nerve.Out < nerve.Size:
		return false
	}
	p.result.Winner = side
	return true
}

var attacks = chance.Wordings{"%s attacks %s%s.", "%s goes for %s%s.", "%s strikes at %s%s.", "%s sets upon %s%s."}

// Announce tells a blow's story who attacks whom.
func Announce(b *harm.Blow) {
	if b.Story == nil {
		return
	}
	with := ""
	if b.Weapon.Name != "" {
		with = " (" + b.Weapon.Name + ")"
	}
	b.Story.Varyf(chance.Action, b.Attacker.ID, attacks, &b.Attacker, &b.Victim, with)
}

func (p *play) nerve(side int) Nerve {
	nerve := Nerve{Size: len(p.fighters[side])}
	for _, fighter := range p.fighters[side] {
		if fighter.Condition == harm.Standing {
			nerve.Stands(fighter.Sheet)
		} else {
			nerve.Out++
		}
	}
	return nerve
}

// Anyone is the last option of the choice of a foe. It leaves the choice to a die.
const Anyone = "anyone"

func (p *play) pickTarget(me *harm.Fighter, foes int, reach []int) int {
	if len(reach) == 1 {
		return reach[0]
	}
	options := make([]string, len(reach), len(reach)+1)
	for i, foe := range reach {
		options[i] = cmp.Or(p.fighters[foes][foe].Name, strconv.Itoa(foe+1))
	}
	choice := chance.Choice{Label: "Attack whom?", Owner: me.ID, Options: append(options, Anyone)}
	if !Focuses(me.Sheet) {
		choice.Default = len(reach)
	}
	picked := p.ask.Choose(choice)
	if picked == len(reach) {
		picked = p.ask.Roll(chance.Roll{Label: "target", Owner: me.ID, Dice: dice.Of(1, len(reach)), Scale: chance.Faces(options)})
	}
	return reach[picked]
}
