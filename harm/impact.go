package harm

import (
	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/sheet"
)

// Impact is harm on its way to a victim: all that the victim's half of a blow needs to know of the attacker's.
// A system fills in the fields that it has a use for.
type Impact struct {
	Damage   int
	Severity sheet.Severity
	Kind     sheet.Kind
	Place    string // left out if it has yet to be rolled
	Parts    int    // how many are hit at once
}

// Strike plays one attack, and changes the two fighters' states.
func Strike(ask chance.Asker, system System, b *Blow) {
	if impact, lands := system.Swing(ask, b); lands {
		take(ask, system, b, impact)
	}
}

// Striking returns [Strike] under one system.
func Striking(system System) func(chance.Asker, *Blow) {
	return func(ask chance.Asker, b *Blow) { Strike(ask, system, b) }
}

// Inflict deals a hazard to the blow's victim.
func Inflict(ask chance.Asker, system System, b *Blow, h Hazard) {
	take(ask, system, b, system.Suffer(ask, b, h))
	for i := range b.Wounds {
		if b.Wounds[i].Kind == "" {
			b.Wounds[i].Kind = h.Kind
		}
	}
}

// take plays the victim's half of a blow.
func take(ask chance.Asker, system System, b *Blow, impact Impact) {
	for resisted := true; resisted; {
		impact, resisted = system.Resist(ask, b, impact)
	}
	system.Land(ask, b, impact)
}
