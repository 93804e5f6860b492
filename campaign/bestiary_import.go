package campaign

import (
	"fmt"
	"strings"

	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
	"github.com/scarbook/scarbook/statblock"
)

// ImportMonsters reads stat blocks into the campaign's bestiary. It never replaces a monster:
// one that is already there is passed over, and another of the same name is numbered.
type ImportMonsters struct {
	Text  string              `json:"text,omitempty" doc:"Stat blocks, in any form that 'scarbook import' reads."`
	Files []MonsterFile       `json:"files,omitempty" doc:"Files of stat blocks."`
	AC    statblock.Direction `json:"ac,omitempty" enum:"ascending,descending" doc:"Which way a bare armour class of 10 or less runs."`
	Move  statblock.Pace      `json:"move,omitempty" enum:"turn,round" doc:"Whether movement is in feet a turn or feet a round. Default: as each book has it."`
}

// Read returns what the import finds, before any of it is added.
func (im ImportMonsters) Read(c *Campaign) (statblock.Batch, error) { return im.read(c.look(Referee)) }

func (im ImportMonsters) read(t *tx) (all statblock.Batch, err error) {
	files := im.Files
	if strings.TrimSpace(im.Text) != "" {
		files = append([]MonsterFile{{Text: im.Text}}, files...)
	}
	if len(files) == 0 {
		return all, input.At(input.Errorf("paste a stat block, or choose a file"), "text")
	}
	reader := statblock.Reader{AC: im.AC, Move: im.Move, Rules: t.rules()}
	for _, file := range files {
		batch, err := reader.Read(input.Shorten(file.Name), strings.NewReader(file.Text))
		if all.Add(batch); err != nil {
			return all, err
		}
	}
	return all, nil
}

func (im ImportMonsters) run(t *tx) error {
	const mostTold = 200
	batch, err := im.read(t)
	switch {
	case err != nil:
		return err
	case len(batch.Monsters) == 0:
		return batch.Problems[0].Err()
	case len(batch.Monsters) > MaxBestiary:
		return errBestiaryFull
	}
	added, known, namesakes := 0, 0, map[ID]int{}
	for _, m := range batch.Monsters {
		if t.shelve(m, namesakes) {
			added++
		} else {
			known++
		}
	}
	if len(monsters.ids(t)) > MaxBestiary {
		return errBestiaryFull
	}
	if t.secretf("Imported %d monsters", added); added == 1 {
		t.secretf("Imported 1 monster")
	}
	if known > 0 {
		t.story.Sayf(Secret, "", "Already in the bestiary, and left as they were: %d.", known)
	}
	for _, problem := range batch.Problems[:min(len(batch.Problems), mostTold)] {
		t.warnf("%s", problem)
	}
	if more := len(batch.Problems) - mostTold; more > 0 {
		t.warnf("And %d more problems; 'scarbook import' lists them all.", more)
	}
	return nil
}

// MonsterFile is a file of stat blocks.
type MonsterFile struct {
	Name string `json:"name" doc:"What the file is called."`
	Text string `json:"text" doc:"What is in it."`
}

var errBestiaryFull = input.Errorf("a campaign's bestiary holds at most %d monsters", MaxBestiary)

// shelve adds a monster under a name that is free, unless it is already there. namesakes counts the numbers tried so far.
func (t *tx) shelve(m statblock.Monster, namesakes map[ID]int) bool {
	const roomForNumber = 8
	name, first := m.Name, monsterID(m.Name)
	for {
		if namesakes[first]++; namesakes[first] > 1 {
			m.Name = fmt.Sprintf("%.*s (%d)", sheet.MaxName-roomForNumber, name, namesakes[first])
		}
		other, taken := monsters.peek(t, monsterID(m.Name))
		if !taken {
			monsters.put(t, monsterID(m.Name), m)
			return true
		}
		if m.Source != "" && other.Source == m.Source || len(changedKeys(other.Sheet, m.Sheet)) == 0 {
			return false
		}
	}
}

// CorrectGuess settles what an import had to guess.
type CorrectGuess struct {
	Monster string `json:"monster" doc:"Its name in the bestiary."`
	Key     string `json:"key,omitempty" doc:"What was guessed, such as size, kinds or class. Leave it out to confirm every guess."`
	Attack  int    `json:"attack,omitempty" minimum:"0" maximum:"20" doc:"Which attack the key belongs to, counting from 1."`
	Value   string `json:"value,omitempty" doc:"The right value."`
}

func (c CorrectGuess) run(t *tx) error {
	before, err := t.entry(c.Monster)
	if err != nil {
		return err
	}
	after := before.Monster
	if c.Key == "" {
		t.secretf("%s: guesses confirmed", after.Name)
		after.Guesses = nil
		return t.refile(before, after)
	}
	if after, err = after.Correct(t.rules(), c.Key, c.Attack, c.Value); err != nil {
		return err
	}
	t.secretf("%s: %s is %s", before.Name, input.Printable(before.Subject(statblock.Guess{Key: c.Key, Attack: c.Attack})), input.Printable(input.Shorten(c.Value)))
	return t.refile(before, after)
}
