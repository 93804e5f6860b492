package harm

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/scarbook/scarbook/handout"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// Shared puts into words the rules that all systems share.
func (c *Common) Shared() []handout.Section {
	return []handout.Section{{Title: "Out of the fight", Rules: []handout.Rule{
		handout.Ours("You are standing, down (out of the fight, but you will live), dying (out, and you die without care) or dead. Harm that lasts for good leaves you scarred."),
		handout.Ours("Unless the rules above say otherwise, the down get up %s after the fight, and the dying who are not tended die %s after it. Once tended, you stay down until your worst wound heals a step.", c.GetUpAfter, c.DieAfter),
		handout.Ours("To make a save or a check, roll d20 + your bonus and get more than %d. Wounds to the parts that you use count against you.", c.SaveTarget),
		handout.Ours("With Disadvantage, roll two d20 and keep the lower. It does not stack."),
	}}}
}

// ToHitRule words the attack roll against some armour class.
func (c *Common) ToHitRule(against string) handout.Rule {
	return handout.Ours("To hit, roll d20 + your attack bonus and %s %s.%s",
		handout.Either(c.ToHit == Beat, "beat", "meet or beat"), against, handout.Either(c.Naturals, " A natural 1 misses and a natural 20 hits.", ""))
}

// RolledRule words the attack roll of a system in which armour does not make it harder.
func (c *Common) RolledRule() handout.Rule { return c.ToHitRule(fmt.Sprint(c.RolledAC)) }

// ACRule words armour class.
func (c *Common) ACRule() handout.Rule {
	return handout.Ours("Your AC is %d + the worth of the armour on your torso, + %d for a shield. A hit does at least %d damage.", c.BaseAC, c.ShieldAC, c.MinDamage)
}

// ArmorTable lists what each grade of armour is worth.
func (c *Common) ArmorTable() handout.Table {
	table := handout.Table{Title: "Armour", Ours: true, Columns: []string{"Armour", "Worth"}}
	for _, grade := range c.Grades() {
		table.Add(string(grade), fmt.Sprintf("%+d", c.Armor[grade].Worth))
	}
	return table
}

// WeaponTable lists the catalogue, with weapons that a system cannot tell apart on one row.
func (c *Common) WeaponTable(column string, does func(sheet.Weapon) string) handout.Table {
	var order []string
	alike := map[string][]string{}
	for _, name := range c.WeaponNames() {
		weapon, _ := c.ResolveWeapon(*sheet.WeaponNamed(name)) // the catalogue was checked when it was read
		words := does(weapon)
		if alike[words] == nil {
			order = append(order, words)
		}
		alike[words] = append(alike[words], name)
	}
	slices.SortFunc(order, func(a, b string) int {
		return cmp.Or(len(strings.Fields(a)[0])-len(strings.Fields(b)[0]), strings.Compare(a, b))
	})
	table := handout.Table{Title: "Weapons", Ours: true, Columns: []string{column, "Weapons"}}
	for _, words := range order {
		table.Add(words, input.List("and", alike[words]))
	}
	return table
}

// DamageTable lists the catalogue by its damage.
func (c *Common) DamageTable() handout.Table {
	return c.WeaponTable("Damage", func(w sheet.Weapon) string { return w.Damage.String() })
}
