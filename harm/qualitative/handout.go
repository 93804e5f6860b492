package qualitative

import (
	"fmt"
	"maps"
	"slices"

	"github.com/scarbook/scarbook/handout"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// Handout puts the rules into words.
func (s *System) Handout() []handout.Section {
	lightWounds := handout.Ours("Light wounds never add up.")
	if s.LightPerSerious > 0 {
		lightWounds = handout.Ours("Light wounds add up: of every %d, the last counts as a serious one.", s.LightPerSerious)
	}
	return []handout.Section{{
		Title: s.About().Title,
		Rules: []handout.Rule{
			handout.Theirs("A wound is light, serious, lethal or incurable. The weapon says which, and protection steps it down, as far as no harm at all."),
			s.RolledRule(),
			handout.Ours("The armour on your torso is the one that counts. %s", handout.Either(s.Shield == Adds, "A shield adds to it.", "Of armour and shield, only the better counts.")),
			handout.Theirs("If a weapon can deal several kinds of harm, the attacker picks one. Some monsters are immune to a kind."),
			handout.Ours("Elemental and magical harm has a severity of its own, and ignores armour."),
			lightWounds,
			handout.Ours("A serious wound gives you Disadvantage, and %d of them put you down. A lethal or incurable wound leaves you dying, and an incurable one scars.", s.SeriousToFall),
			handout.Ours("A light wound heals in %s, a serious one in %s, and a lethal one, once tended, in %s.", s.LightHeals, s.SeriousHeals, s.LethalHeals),
			handout.Theirs("Only magic removes an incurable wound, and it may leave you changed."),
		},
		Tables: []handout.Table{s.protectionTable(), s.WeaponTable("Wound", func(w sheet.Weapon) string {
			return s.threat(&w).String() + " " + input.List("or", w.Kinds)
		})},
	}}
}

func (s *System) protectionTable() handout.Table {
	table := handout.Table{Title: "Steps of protection", Columns: []string{"Protection"}}
	rows := append(slices.Collect(maps.Values(s.Protection)), s.ShieldProtection)
	kinds := slices.DeleteFunc(slices.Clone(s.Kinds), func(kind sheet.Kind) bool {
		return !slices.ContainsFunc(rows, func(steps Steps) bool { return steps[kind] > 0 })
	})
	for _, kind := range kinds {
		table.Columns = append(table.Columns, string(kind))
	}
	add := func(name string, steps Steps) {
		row := []string{name}
		for _, kind := range kinds {
			row = append(row, handout.Either(steps[kind] == 0, "0", fmt.Sprintf("−%d", steps[kind])))
		}
		table.Add(row...)
	}
	for _, grade := range s.Grades() {
		if steps, listed := s.Protection[grade]; listed {
			add(string(grade)+handout.Either(grade == sheet.Dragonscale, " [ours]", ""), steps)
		}
	}
	add("shield", s.ShieldProtection)
	return table
}
