package sheet

import (
	"cmp"
	"fmt"
	"strings"
)

// DescribeRoutine lists the attacks of a go as a book would, each with a detail if it has one: "2 × claw (1d3), bite (1d6)".
func (s *Sheet) DescribeRoutine(detail func(*Weapon) string) string {
	var said []string
	last, count := "", 0
	for _, w := range s.Routine() {
		text := cmp.Or(w.Name, "attack")
		if more := detail(&w); more != "" {
			text += " (" + more + ")"
		}
		if text != last {
			said, last, count = append(said, text), text, 1
			continue
		}
		count++
		said[len(said)-1] = fmt.Sprintf("%d × %s", count, text)
	}
	return strings.Join(said, ", ")
}

// DamageText returns the weapon's damage dice.
func (w *Weapon) DamageText() string { return w.Damage.String() }

// KindsText lists the kinds of harm that the weapon can deal.
func (w *Weapon) KindsText() string {
	names := make([]string, len(w.Kinds))
	for i, kind := range w.Kinds {
		names[i] = string(kind)
	}
	return strings.Join(names, ", ")
}
