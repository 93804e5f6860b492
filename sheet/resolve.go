package sheet

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/input"
)

// Limits on a sheet, all far above real use.
const (
	MaxAttacks   = 20
	MaxWeakSpots = 20
	MaxRows      = 1000   // of a table
	MaxName      = 100    // letters
	MaxPoints    = 10_000 // what hit points, Injury Points or damage can come to
)

// Resolve checks a sheet and returns it complete: words spelled as the tables spell them, and weapons spelled out.
// Its errors carry the path of the key at fault.
func (t *Tables) Resolve(s Sheet) (Sheet, error) {
	s.Name = strings.TrimSpace(input.Printable(s.Name))
	for _, step := range []func(*Sheet) error{checkKeys, t.resolveBody, t.resolveArmor, t.resolveRoutine, resolveGear} {
		if err := step(&s); err != nil {
			return Sheet{}, err
		}
	}
	return s, nil
}

func checkKeys(s *Sheet) error {
	switch {
	case s.Level != nil && s.HD != nil:
		return input.At(input.Errorf("give level or hd, not both"), "hd")
	case s.Size != "" && s.Mass != 0:
		return input.At(input.Errorf("give size or mass, not both"), "mass")
	case s.Weapon != nil && len(s.Attacks) > 0:
		return input.At(input.Errorf("give weapon or attacks, not both"), "attacks")
	case utf8.RuneCountInString(s.Name) > MaxName:
		return input.At(input.Errorf("a name has at most %d letters", MaxName), "name")
	case len(s.Attacks) > MaxAttacks:
		return input.At(input.Errorf("a creature has at most %d attacks", MaxAttacks), "attacks")
	case len(s.WeakSpots) > MaxWeakSpots:
		return input.At(input.Errorf("a creature has at most %d weak spots", MaxWeakSpots), "weak_spots")
	}
	return cmp.Or(input.CheckBounds(s), input.At(CheckPoints(s.HP), "hp"), input.At(CheckPoints(s.IP), "ip"))
}

// CheckPoints refuses dice that are too large for a rule to roll or for the odds to follow.
func CheckPoints(expr dice.Expr) error {
	if expr.IsZero() {
		return nil
	}
	if points, fixed := expr.Constant(); fixed && points < 0 {
		return input.Errorf("%d is below zero; use 0 to %d", points, MaxPoints)
	}
	most, ends := expr.Max()
	if !ends || most <= MaxPoints {
		odds, err := expr.Odds()
		if err != nil {
			return err
		}
		most = odds.Outcomes[len(odds.Outcomes)-1].Value
	}
	if most > MaxPoints || expr.Min() < -MaxPoints {
		return input.Errorf("%s can come to more than the limit of %d", input.Shorten(expr.String()), MaxPoints)
	}
	return nil
}

func (t *Tables) resolveBody(s *Sheet) (err error) {
	if s.Size != "" {
		if s.Size, err = input.OneOf("size", string(s.Size), t.SizeNames()); err != nil {
			return input.At(err, "size")
		}
	}
	s.WeakSpots = slices.Clone(s.WeakSpots)
	for i, spot := range s.WeakSpots {
		s.WeakSpots[i] = input.Printable(spot)
	}
	s.Immune, err = t.resolveKinds(s.Immune)
	return input.At(err, "immune")
}

func (t *Tables) resolveKinds(kinds []Kind) ([]Kind, error) {
	var resolved []Kind
	for i, listed := range kinds {
		for word := range strings.SplitSeq(string(listed), ",") {
			if input.Fold(word) == "magic" {
				word = string(Magical)
			}
			kind, err := input.OneOf("kind of harm", strings.TrimSpace(word), t.Kinds)
			if err != nil {
				return nil, input.At(err, strconv.Itoa(i))
			}
			if !slices.Contains(resolved, kind) {
				resolved = append(resolved, kind)
			}
		}
	}
	return resolved, nil
}

func (t *Tables) resolveArmor(s *Sheet) (err error) {
	if s.Armor == nil {
		return nil
	}
	worn, grades := *s.Armor, t.Grades()
	for _, part := range Parts {
		if worn[part], err = input.OneOf("armour", string(cmp.Or(worn[part], NoArmor)), grades); err != nil {
			if !s.Armor.IsSet() {
				err = input.At(err, part.String())
			}
			return input.At(err, "armor")
		}
	}
	s.Armor = &worn
	return nil
}

func (t *Tables) resolveRoutine(s *Sheet) (err error) {
	// Routine knows only the usual bare hands, so a group's own must be on the sheet.
	if bare := t.Weapons[Unarmed().Name]; s.Weapon == nil && len(s.Attacks) == 0 && !bare.fightsLike(Unarmed()) {
		s.Weapon = WeaponNamed(Unarmed().Name)
	}
	if s.Weapon != nil {
		weapon, err := t.ResolveWeapon(*s.Weapon)
		s.Weapon = &weapon
		return input.At(err, "weapon")
	}
	s.Attacks = slices.Clone(s.Attacks)
	for i, attack := range s.Attacks {
		if s.Attacks[i], err = t.ResolveWeapon(attack); err != nil {
			return input.At(err, "attacks", strconv.Itoa(i))
		}
	}
	return nil
}

// ResolveWeapon checks a weapon and fills in what it leaves out.
func (t *Tables) ResolveWeapon(w Weapon) (Weapon, error) {
	if w.Class != "" && w.Severity != Unharmed {
		return w, input.At(input.Errorf("give class or severity, not both"), "severity")
	}
	// A weapon that is fully spelled out owes nothing to its namesake.
	if w.Name != "" && (w.nameOnly || !w.isComplete()) {
		name, listed := t.weaponName(w.Name)
		if !listed && w.nameOnly {
			if damage, err := dice.Parse(w.Name); err == nil {
				return w, input.Errorf("that is its damage; write {damage: %s}, or name a weapon such as sword", input.Shorten(damage.String()))
			}
			_, err := input.OneOf("weapon", w.Name, t.WeaponNames())
			return w, err
		}
		if w.nameOnly {
			w = Weapon{Name: name}
		}
		w = w.over(t.Weapons[name])
		if like, listed := t.weaponName(t.Weapons[name].Name); listed {
			w = w.over(t.Weapons[like])
		}
	}
	if w.Severity != Unharmed && len(w.Kinds) == 0 {
		w.Kinds = []Kind{Magical}
	}
	w = w.over(Unarmed())
	w.Name = input.Printable(input.Shorten(w.Name))
	kinds, err := t.resolveKinds(w.Kinds)
	w.Kinds = kinds
	return w, cmp.Or(input.At(err, "kinds"), input.CheckBounds(&w), input.At(CheckPoints(w.Damage), "damage"))
}

// weaponName returns the catalogue's spelling of a name.
func (t *Tables) weaponName(name string) (string, bool) {
	if _, listed := t.Weapons[name]; listed || name == "" {
		return name, listed
	}
	return input.Find(name, t.WeaponNames())
}

func (w Weapon) fightsLike(other Weapon) bool {
	w = w.over(other)
	return w.Damage.String() == other.Damage.String() && w.Class == other.Class && slices.Equal(w.Kinds, other.Kinds) &&
		w.Hands == other.Hands && w.Parts == other.Parts && w.Maim == other.Maim
}

// over fills what w leaves out from base.
func (w Weapon) over(base Weapon) Weapon {
	if w.Damage.IsZero() {
		w.Damage = base.Damage
	}
	if w.Class == "" && w.Severity == Unharmed {
		w.Class, w.Severity = base.Class, base.Severity
	}
	if len(w.Kinds) == 0 {
		w.Kinds = base.Kinds
	}
	w.Hands, w.Parts, w.Maim = cmp.Or(w.Hands, base.Hands), cmp.Or(w.Parts, base.Parts), w.Maim || base.Maim
	return w
}

func (w Weapon) isComplete() bool {
	return !w.Damage.IsZero() && (w.Class != "" || w.Severity != Unharmed) && len(w.Kinds) > 0 && w.Hands > 0 && w.Parts > 0
}
