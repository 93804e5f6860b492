package fight

import (
	"slices"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/sheet"
)

// isDrawn reports whether nothing that anyone would do can change anything.
func (p *play) isDrawn() bool {
	for side := range p.Sides {
		for _, i := range p.inReach(side) {
			me := p.fighters[side][i]
			if next, _ := p.System.BeginGo(me.State); next != me.State {
				return false
			}
		}
	}
	for me, foe := range p.matchups {
		if CanHarm(p.System, me, foe) {
			return false
		}
	}
	return true
}

// matchups yields who would attack whom, once for all the fighters who are alike.
func (p *play) matchups(yield func(attacker, victim harm.Fighter) bool) {
	for side := range p.Sides {
		foes := p.unlike(1 - side)
		for _, me := range p.unlike(side) {
			targets := foes
			if Focuses(me.Sheet) {
				targets = foes[:1]
			}
			for _, foe := range targets {
				if !yield(me, foe) {
					return
				}
			}
		}
	}
}

// unlike lists those in reach, less any with the sheet and state of an earlier one.
func (p *play) unlike(side int) (fighters []harm.Fighter) {
	type likeness struct {
		sheet *sheet.Sheet
		state harm.State
	}
	seen := map[likeness]bool{}
	for _, i := range p.inReach(side) {
		if f := p.fighters[side][i]; !seen[likeness{f.Sheet, f.State}] {
			seen[likeness{f.Sheet, f.State}] = true
			fighters = append(fighters, f)
		}
	}
	return fighters
}

// Impasse is an attacker who can do nothing to the foe that it attacks.
type Impasse struct {
	Attacker string `json:"attacker"`
	Victim   string `json:"victim"`
	Why      string `json:"why,omitempty"`
}

func (i Impasse) String() string {
	if i.Why == "" {
		return i.Attacker + " cannot hurt " + i.Victim + "."
	}
	return i.Attacker + " cannot hurt " + i.Victim + ": " + i.Why + "."
}

// Explain says why an attacker who cannot hurt a victim cannot, if the harm system can tell.
func Explain(system harm.System, attacker, victim harm.Fighter) Impasse {
	impasse := Impasse{Attacker: attacker.Name, Victim: victim.Name}
	if explainer, explains := system.(harm.Explainer); explains {
		impasse.Why = explainer.WhyHarmless(&attacker, &victim)
	}
	return impasse
}

const mostImpasses = 20

// impasses explains a draw.
func (p *play) impasses() (impasses []Impasse) {
	for me, foe := range p.matchups {
		if len(impasses) == mostImpasses {
			break
		}
		impasses = append(impasses, Explain(p.System, me, foe))
	}
	return impasses
}

// CanHarm reports whether any of an attacker's blows, made by its tactics, can change the victim's state.
func CanHarm(system harm.System, attacker, victim harm.Fighter) bool {
	return slices.ContainsFunc(attacker.Sheet.Routine(), func(weapon sheet.Weapon) bool {
		return chance.Possible(func(ask chance.Asker) bool {
			blow := harm.Blow{Attacker: attacker, Victim: victim, Weapon: &weapon}
			harm.Strike(ask, system, &blow)
			return blow.Victim.State != victim.State
		})
	})
}
