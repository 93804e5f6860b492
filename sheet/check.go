package sheet

import (
	"cmp"

	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/input"
)

// CheckTables refuses tables that a rule could not use.
func (t *Tables) CheckTables() error {
	for _, size := range t.SizeNames() {
		if err := checkSize(t.Sizes[size]); err != nil {
			return input.At(err, "sizes", string(size))
		}
	}
	for _, name := range t.WeaponNames() {
		if err := t.checkWeapon(name); err != nil {
			return input.At(err, "weapons", name)
		}
	}
	return nil
}

func checkSize(points dice.Expr) error {
	if _, ends := points.Max(); points.IsZero() || !ends {
		return input.Errorf("give a number, or dice that do not explode")
	}
	return CheckPoints(points)
}

// checkWeapon also checks a weapon that names another, from which it takes what it leaves out.
func (t *Tables) checkWeapon(name string) error {
	entry := t.Weapons[name]
	if entry.Name != "" && entry.Damage.IsZero() {
		if _, err := input.OneOf("weapon", entry.Name, t.WeaponNames()); err != nil {
			return err
		}
	}
	entry.nameOnly = false
	_, own := t.ResolveWeapon(entry)
	_, whole := t.ResolveWeapon(*WeaponNamed(name))
	return cmp.Or(own, whole)
}
