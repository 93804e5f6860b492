package houserules

import (
	"cmp"

	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// check refuses tables that a rule could not use.
func (r *Rules) check() error {
	for _, size := range r.Common.SizeNames() {
		if r.Common.Sizes[size].IsZero() {
			return input.At(input.Errorf("give a number or dice"), "sizes", string(size))
		}
		if err := sheet.CheckPoints(r.Common.Sizes[size]); err != nil {
			return input.At(err, "sizes", string(size))
		}
	}
	for _, name := range r.Common.WeaponNames() {
		if _, err := r.Common.ResolveWeapon(*sheet.WeaponNamed(name)); err != nil {
			return input.At(err, "weapons", name)
		}
	}
	return cmp.Or(r.Rest.Check(), r.Burden.Check(), r.Travel.Check(), r.Dungeon.Check(&r.Common.Tables))
}
