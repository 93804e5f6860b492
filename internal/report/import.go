package report

import (
	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/sheet"
	"github.com/scarbook/scarbook/statblock"
)

// Import is what was read from some stat blocks.
type Import struct {
	Monsters []Monster           `json:"monsters"`
	Problems []statblock.Problem `json:"problems"`
}

// Monster is a monster's main figures as plain numbers, and then the whole of it.
type Monster struct {
	Name    string            `json:"name"`
	HD      int               `json:"hd"`
	AC      int               `json:"ac"`
	Move    int               `json:"move"`
	Morale  *int              `json:"morale"`
	Attacks []Blow            `json:"attacks"`
	Guesses []statblock.Guess `json:"guesses"`
	Sheet   *sheet.Sheet      `json:"sheet"`
	Source  string            `json:"source,omitempty"`
}

// Blow is one of a monster's usual routine.
type Blow struct {
	Name   string    `json:"name"`
	Damage dice.Expr `json:"damage"`
}

// NewImport describes what was read.
func NewImport(batch statblock.Batch, tables *sheet.Tables) Import {
	return Import{Monsters(batch.Monsters, tables), append([]statblock.Problem{}, batch.Problems...)}
}

// Monsters describes some monsters.
func Monsters(monsters []statblock.Monster, tables *sheet.Tables) []Monster {
	reports := make([]Monster, len(monsters))
	for i := range monsters {
		m := &monsters[i]
		r := Monster{
			Name: m.Name, HD: m.Rank(), AC: tables.AC(&m.Sheet), Move: m.Move, Sheet: &m.Sheet, Source: m.Source,
			Attacks: []Blow{}, Guesses: append([]statblock.Guess{}, m.Guesses...),
		}
		if m.Morale > 0 {
			r.Morale = &m.Morale
		}
		if m.Weapon != nil || len(m.Attacks) > 0 {
			for _, w := range m.Routine() {
				r.Attacks = append(r.Attacks, Blow{Name: w.Name, Damage: w.Damage})
			}
		}
		reports[i] = r
	}
	return reports
}
