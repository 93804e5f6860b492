package campaign

import (
	"encoding/json"

	"github.com/scarbook/scarbook/fight"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// Matchup is a fight as the odds play it, from its present state: the party's side against all the others.
// It holds the foes' sheets, so send a player only what the odds make of it.
type Matchup struct {
	Fight   *fight.Fight
	Members [2][]ID // of each of the fight's members
}

// Matchup returns a running, paused or prepared fight as it stands. The empty ref is the present one.
// Players get it only once the referee has switched that on, and only with the foes that they can see.
func (c *Campaign) Matchup(v Viewer, ref Ref) (Matchup, error) {
	t := c.look(v)
	if present, _ := t.presentFight(); !v.Referee && (!headers.one(t).ShowOdds || ref != "" && ref != present.ID.Ref()) {
		return Matchup{}, refuse(NotAllowed, "the referee has not shared those odds")
	}
	f, err := t.findFight(ref)
	if err != nil {
		return Matchup{}, refusalFor(v, err)
	}
	rules := t.rules()
	m := Matchup{Fight: &fight.Fight{System: rules.System, Settings: rules.Fight}}
	m.Fight.Sides[0].Name, m.Fight.Sides[1].Name = PartySide, FoeSide
	for i, s := range f.Sides {
		if i == 0 && f.Status == Prepared {
			s = t.withParty(s)
		}
		m.add(t, f, s, min(i, 1))
	}
	if len(m.Members[0]) == 0 || len(m.Members[1]) == 0 {
		return Matchup{}, refusalFor(v, input.Errorf("there are no odds until the fight has two sides"))
	}
	return m, nil
}

// add puts a side's members on one of the two sides. The first to have any gives it its tactics.
func (m *Matchup) add(t *tx, f battle, s side, at int) {
	joined := &m.Fight.Sides[at]
	first, sheets := len(joined.Members) == 0, twins{}
	for _, c := range t.members(s) {
		if c.nameFor(t.who) == "" || t.stance(f, c.ID).Fled {
			continue
		}
		member := fight.Member{Name: c.nameFor(t.who), Sheet: sheets.share(c.Sheet), State: new(t.body(c.ID).State)}
		joined.Members, m.Members[at] = append(joined.Members, member), append(m.Members[at], c.ID)
	}
	if first && len(joined.Members) > 0 {
		joined.Surprised, joined.Retreat, joined.Engage = s.Surprised && f.Round == 0, s.Retreat, s.Engage
		if t.who.Referee {
			joined.Name = s.Name
		}
	}
}

// twins lets copies of a monster share one sheet, and so the work of their odds. It compares sheets as they
// are written, since like dice differ in memory once the odds of one have been worked out.
type twins map[string]*sheet.Sheet

func (known twins) share(s sheet.Sheet) *sheet.Sheet {
	written, _ := json.Marshal(s) // every sheet is stored as JSON
	if known[string(written)] == nil {
		known[string(written)] = &s
	}
	return known[string(written)]
}
