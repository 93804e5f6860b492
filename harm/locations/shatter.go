package locations

import (
	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/sheet"
)

const (
	takeIt        = "take it"
	shatterArmor  = "shatter the armour"
	shatterShield = "shatter the shield"
)

var (
	withArmor  = []string{takeIt, shatterArmor}
	withShield = []string{takeIt, shatterShield}
	withBoth   = []string{takeIt, shatterArmor, shatterShield}

	armorShatters  = chance.Wordings{"The armour shatters instead.", "The armour shatters, and what is under it is spared."}
	shieldShatters = chance.Wordings{"The shield shatters instead.", "Up comes the shield, and it shatters."}
)

// shatters offers the victim whatever could cancel the harm, and reports whether something broke.
// Heavy armour stops either harm; light armour and a shield stop only a Maiming.
func (s *System) shatters(ask chance.Asker, b *harm.Blow, part sheet.Part, maims bool) bool {
	victim := &b.Victim
	grade := victim.Sheet.Wears(part)
	armor := grade != sheet.NoArmor && !victim.Has(Shattered(part)) && (maims || s.Armor[grade].Heavy)
	shield := maims && victim.Sheet.Shield && !victim.Has(ShieldShattered) && !hasLostAnArm(&victim.State)

	choice := chance.Choice{Label: "Take it, or shatter something?", Owner: victim.ID}
	switch {
	case armor && shield:
		choice.Options = withBoth
	case armor:
		choice.Options = withArmor
	case shield:
		choice.Options = withShield
	default:
		return false
	}
	if maims {
		b.Sayf("The blow would Maim %s's %s.", victim, spoken(part))
	} else {
		b.Sayf("The blow would Injure %s's %s.", victim, spoken(part))
	}
	if wantsToShatter(victim, maims) {
		choice.Default = 1
	}
	switch choice.Options[ask.Choose(choice)] {
	case shatterArmor:
		victim.Set(Shattered(part), 1)
		b.Varyf(armorShatters)
	case shatterShield:
		victim.Set(ShieldShattered, 1)
		b.Varyf(shieldShatters)
	default:
		return false
	}
	return true
}
