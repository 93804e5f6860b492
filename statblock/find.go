package statblock

import (
	"slices"
	"strings"

	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// BuiltIn returns the monsters that Scarbook comes with. It leaves out any that the rules refuse, and says why.
func BuiltIn(rules *houserules.Rules) (monsters []Monster, err error) {
	for _, s := range sheet.Bestiary() {
		m, fault := Monster{Sheet: s}.Resolve(rules)
		if fault != nil {
			err = input.Errorf("these rules do not fit the built-in %s: %v", s.Name, fault)
			continue
		}
		monsters = append(monsters, m)
	}
	return monsters, err
}

// Sheets returns the monsters' sheets.
func Sheets(monsters []Monster) []sheet.Sheet {
	sheets := make([]sheet.Sheet, len(monsters))
	for i := range monsters {
		sheets[i] = monsters[i].Sheet
	}
	return sheets
}

// Find returns the sheet that text names, or else the one that it spells out as a stat block.
func (r Reader) Find(text string, sheets []sheet.Sheet) (sheet.Sheet, error) {
	if l := classify(text); l.kind == wholeLine || len(l.fields) > 1 || strings.Contains(text, "\n") {
		m, err := r.ReadOne(text)
		return m.Sheet, err
	}
	return Named(text, sheets)
}

// Named returns the first sheet of that name. The name can leave out a book's stars, say "Giant Rat" for "Rat, Giant", and be plural.
func Named(name string, sheets []sheet.Sheet) (sheet.Sheet, error) {
	wanted := spoken(name)
	if i := slices.IndexFunc(sheets, func(s sheet.Sheet) bool { return spoken(s.Name) == wanted }); i >= 0 {
		return sheets[i], nil
	}
	for _, plural := range [...][2]string{{"s", ""}, {"es", ""}, {"ves", "f"}, {"ies", "y"}, {"men", "man"}} {
		stem, isPlural := strings.CutSuffix(wanted, plural[0])
		one := input.Fold(stem + plural[1])
		if i := slices.IndexFunc(sheets, func(s sheet.Sheet) bool { return isPlural && input.Fold(spoken(s.Name)) == one }); i >= 0 {
			return sheets[i], nil
		}
	}
	return sheet.Lookup(name, sheets)
}

// spoken returns a name as it would be said.
func spoken(name string) string {
	family, kind, _ := strings.Cut(strings.ToLower(strings.ReplaceAll(name, "*", "")), ",")
	return strings.Join(strings.Fields(kind+" "+family), " ")
}

// Query is a search of a bestiary. Every word of it must match.
type Query struct {
	words       []string
	least, most int // Hit Dice
}

// ParseQuery reads a search: words of a monster's name, size, attacks or special abilities, and "hd:3" or "hd:2-5".
func ParseQuery(text string) Query {
	q := Query{most: mostHitDice}
	for word := range strings.FieldsSeq(strings.ToLower(plainMarks(text))) {
		span, found := after(word, "hd:", "hd=", "hd")
		if least, rest, ok := number(span); found && ok {
			q.least, q.most = least, least
			if most, _, ok := number(strings.TrimPrefix(rest, "-")); ok {
				q.most = most
			} else if rest == "+" {
				q.most = mostHitDice
			}
		} else if word = strings.Trim(word, ",*"); word != "" {
			q.words = append(q.words, singular(word))
		}
	}
	return q
}

// Search returns the items whose monsters match, with matches by name first, and each group in alphabetical order.
func Search[T any](q Query, items []T, monster func(*T) *Monster) []T {
	type match struct {
		order string
		item  *T
	}
	var matches []match
	for i := range items {
		switch m := monster(&items[i]); {
		case m.Rank() < q.least || m.Rank() > q.most:
		case len(q.words) == 0 || q.isIn(m.Name):
			matches = append(matches, match{"1" + strings.ToLower(m.Name), &items[i]})
		case q.isIn(m.searchText()):
			matches = append(matches, match{"2" + strings.ToLower(m.Name), &items[i]})
		}
	}
	slices.SortStableFunc(matches, func(a, b match) int { return strings.Compare(a.order, b.order) })
	found := make([]T, len(matches))
	for i, m := range matches {
		found[i] = *m.item
	}
	return found
}

func (q Query) isIn(text string) bool {
	text = strings.ToLower(plainMarks(text))
	return !slices.ContainsFunc(q.words, func(word string) bool { return !strings.Contains(text, word) })
}

func (m Monster) searchText() string {
	parts := append([]string{m.Name, string(m.Size), m.Notes}, m.Special...)
	for _, w := range m.Routine() {
		parts = append(parts, w.Name, w.KindsText())
	}
	return strings.Join(parts, " ")
}
