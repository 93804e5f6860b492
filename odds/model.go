package odds

import (
	"encoding/json"
	"slices"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/fight"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// model is what the engines need to know of a fight before any blow. It never changes, so workers share it.
type model struct {
	fight *fight.Fight
	lens
	kinds []kind
	sides [2]side
	// leads is the chance that each side goes first in a round.
	leads [2]float64
	// untabled means that a simulation's tables would outgrow their budget before they paid for themselves.
	untabled bool
}

// lens is how advice looks at a fight. The zero lens is the plain odds.
type lens struct {
	// life names the one member of the first side whose death counts. If it is empty, anyone's does.
	life string
	// priority lists the second side's sheets in the order that those who focus attack them, in a simulation.
	priority []*sheet.Sheet
}

// kind is a sheet on a side. Twins are of one kind, and share their tables.
type kind struct {
	side    int
	sheet   *sheet.Sheet
	routine []sheet.Weapon
	focus   bool
	sizesUp bool // see [harm.System.SizesUp]
	// starts are the states that a fresh one can muster in.
	starts []chance.Ending[harm.State]
	// lazy means that its starts all fight alike, so the roll among them can wait until it is first attacked.
	lazy bool
}

type side struct {
	members []member // those who are standing when the fight begins
	steps   []step   // of one go
	out     int      // members who are out before it begins
	toll    toll     // someoneDying if one of those is, and its death would count
}

type member struct {
	listed int // its position in [fight.Side.Members]
	kind   int32
	starts []chance.Ending[harm.State]
	lazy   bool
	counts bool // its death, toward [Result.Death]
}

// step is one attack of one member.
type step struct {
	member, attack int
	last           bool // of the member's attacks
}

// maxStarts is how many ways there can be to roll one fighter up.
const maxStarts = 500_000

func newModel(f *fight.Fight, lens lens) (*model, error) {
	m := &model{fight: f, lens: lens}
	for _, first := range chance.Odds(f.First) {
		m.leads[first.Result] = first.P
	}
	for s, side := range f.Sides {
		if len(side.Members) > mostMembers {
			return nil, input.Errorf("the odds can follow at most %d on a side, and %s has %d", mostMembers, side.Name, len(side.Members))
		}
		if err := m.enlist(s); err != nil {
			return nil, err
		}
	}
	m.untabled = outgrowsTables(m.kinds)
	return m, nil
}

func (m *model) enlist(s int) error {
	side := &m.sides[s]
	bySheet, byLikeness := map[*sheet.Sheet]int32{}, map[string]int32{}
	for i, listed := range m.fight.Sides[s].Members {
		k, known := bySheet[listed.Sheet]
		if !known {
			like, err := likeness(*listed.Sheet)
			if err != nil {
				return err
			}
			if k, known = byLikeness[like]; !known {
				k = int32(len(m.kinds))
				m.kinds = append(m.kinds, kind{
					side: s, sheet: listed.Sheet, routine: listed.Sheet.Routine(),
					focus: fight.Focuses(listed.Sheet), sizesUp: m.fight.System.SizesUp(listed.Sheet),
				})
			}
			bySheet[listed.Sheet], byLikeness[like] = k, k
		}
		counts := s == 0 && (m.life == "" || m.life == listed.Name)
		if isOut(listed) {
			if side.out++; counts && listed.State.Condition == harm.Dying {
				side.toll = someoneDying
			}
			continue
		}
		mb, err := m.newMember(listed, k)
		if err != nil {
			return err
		}
		attacks := len(m.kinds[k].routine)
		for attack := range attacks {
			side.steps = append(side.steps, step{member: len(side.members), attack: attack, last: attack == attacks-1})
		}
		mb.listed, mb.counts = i, counts
		side.members = append(side.members, mb)
	}
	return nil
}

// likeness is the same for sheets that differ only in their words.
func likeness(s sheet.Sheet) (string, error) {
	s.Name, s.Notes, s.Special = "", "", nil
	text, err := json.Marshal(s)
	return string(text), err
}

func (m *model) newMember(listed fight.Member, k int32) (member, error) {
	if listed.State != nil {
		return member{kind: k, starts: []chance.Ending[harm.State]{{Result: *listed.State, P: 1}}}, nil
	}
	kind := &m.kinds[k]
	if kind.starts == nil {
		tries := 0
		kind.starts = chance.Odds(func(ask chance.Asker) (state harm.State) {
			if tries++; tries <= maxStarts {
				state = m.fight.System.Muster(ask, &harm.Fighter{Sheet: kind.sheet})
			}
			return state
		})
		if tries > maxStarts {
			return member{}, input.Errorf("there are more than %d ways to roll %s up; give it fixed hit points", maxStarts, listed.Name)
		}
		kind.lazy = len(kind.starts) > 1 && m.startsAlike(kind)
	}
	return member{kind: k, starts: kind.starts, lazy: kind.lazy}, nil
}

// startsAlike reports whether nothing but a blow aimed at it can tell a kind's starts apart.
func (m *model) startsAlike(k *kind) bool {
	system, first := m.fight.System, harm.Fighter{Sheet: k.sheet, State: k.starts[0].Result}
	other := first
	for _, start := range k.starts {
		other.State = start.Result
		_, attacks := system.BeginGo(other.State)
		differs := func(w sheet.Weapon) bool { return system.Brings(&other, &w) != system.Brings(&first, &w) }
		if !attacks || other.Scarred || slices.ContainsFunc(k.routine, differs) {
			return false
		}
	}
	return true
}

// walkover returns the tally of a fight in which a side has nobody standing to begin with.
func (m *model) walkover() (*tally, bool) {
	ours, theirs := len(m.sides[0].members), len(m.sides[1].members)
	if ours > 0 && theirs > 0 {
		return nil, false
	}
	t := newTally(m)
	if t.all = 1; ours == theirs {
		t.draw = 1
		return t, true
	}
	winner := min(1, theirs)
	t.wins[winner], t.lengths = 1, []float64{1}
	if m.sides[0].toll.isDeath(winner) {
		t.death = 1
	}
	for i, member := range m.sides[winner].members {
		t.fates[winner][i].scarred = fateOf(member.starts[0].Result).scarred
	}
	return t, true
}
