package odds

import (
	"fmt"
	"slices"

	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/odds/internal/maxim"
)

// decision describes a choice inside a blow between two members, with the facts that could be reasons for an answer.
func (w *watcher) decision(c cell, members [2]int, choice *openChoice) maxim.Decision {
	d := maxim.Decision{Who: w.groupName(0, members[0]), Question: choice.Label, Options: choice.Options, Habit: choice.Default}
	if choice.otherwise != "" {
		d.Facts = append(d.Facts, fmt.Sprintf("the result would otherwise be “%s”", choice.otherwise))
	}
	d.Facts = slices.Concat(d.Facts, []string{"the foe is " + w.groupName(1, members[1])},
		w.factsOf(w.camps[1].list[c[1]].member(members[1]), false), w.factsOf(w.camps[0].list[c[0]].member(members[0]), true))
	return d
}

// groupName returns what a member and its copies are called.
func (m *model) groupName(s, member int) string {
	listed := m.fight.Sides[s].Members[m.sides[s].members[member].listed]
	if listed.Sheet.Name == "" || s == 0 && listed.Name == m.life {
		return listed.Name
	}
	return listed.Sheet.Name
}

// factsOf lists what a player could see of a state as a blow begins, as the harm system draws it.
func (w *watcher) factsOf(id stateID, own bool) []string {
	if facts, known := w.facts[factsID{id, own}]; known {
		return facts
	}
	have, whose := "the foe has", "the foe's"
	if own {
		have, whose = "you have", "your"
	}
	picture := w.picture(id)
	var facts []string
	for _, effect := range picture.Effects {
		facts = append(facts, fmt.Sprintf("%s “%s”", have, effect))
	}
	for _, limb := range picture.Figure {
		if limb.Word != "" {
			facts = append(facts, fmt.Sprintf("%s %s is %s", whose, limb.Part.Spoken(), limb.Word))
		}
	}
	for _, gauge := range picture.Gauges {
		for _, mark := range []int{0, 1, 2, 3, 4, 6, 8, 12, 20} {
			switch {
			case gauge.Value > mark:
				facts = append(facts, fmt.Sprintf("%s %d or more %s", have, mark+1, gauge.Label))
			case mark == 0:
				facts = append(facts, fmt.Sprintf("%s no %s", have, gauge.Label))
			default:
				facts = append(facts, fmt.Sprintf("%s %d or fewer %s", have, mark, gauge.Label))
			}
		}
	}
	w.facts[factsID{id, own}] = facts
	return facts
}

func (w *watcher) picture(id stateID) harm.Picture {
	picture, known := w.drawn[id]
	if !known {
		picture = w.fight.System.Draw(w.kinds[w.list[id].kind].sheet, harm.Fresh(w.list[id].State))
		w.drawn[id] = picture
	}
	return picture
}

// extreme is a way to point a foe out, and the one that it points to.
type extreme struct {
	name string
	foe  int
}

// extremes finds the first foe with the least and with the most of each thing that the harm system draws.
func (w *watcher) extremes(foes []stateID) (found []extreme) {
	add := func(least, most string, measure func(harm.Picture) int) {
		measures := make([]int, len(foes))
		for i, foe := range foes {
			measures[i] = measure(w.picture(foe))
		}
		found = append(found,
			extreme{"whoever " + least, slices.Index(measures, slices.Min(measures))},
			extreme{"whoever " + most, slices.Index(measures, slices.Max(measures))})
	}
	for g, gauge := range w.picture(foes[0]).Gauges {
		add("has the least "+gauge.Label, "has the most "+gauge.Label, func(p harm.Picture) (value int) {
			if g < len(p.Gauges) {
				value = p.Gauges[g].Value
			}
			return value
		})
	}
	add("is least hurt", "is most hurt", func(p harm.Picture) int {
		hurts := len(p.Effects)
		for _, limb := range p.Figure {
			hurts += int(limb.Harm)
		}
		return hurts
	})
	return found
}

// fallChances returns, for each point of a blow, the chance that its victim falls if tactics make the choices from there.
func (w *watcher) fallChances(t *tree) []float64 {
	chances, known := w.falls[t]
	if known {
		return chances
	}
	chances = make([]float64, len(t.outcomes)+len(t.nodes))
	for i, o := range t.outcomes {
		if o.victim.isOut() {
			chances[i] = 1
		}
	}
	for i, n := range t.nodes {
		for _, b := range t.branches[n.first:n.end] {
			chances[len(t.outcomes)+i] += b.p * chances[b.to]
		}
	}
	w.falls[t] = chances
	return chances
}

func fallFacts(p float64) (facts []string) {
	for _, mark := range []int{50, 25, 75, 10, 90} {
		side := "over"
		if 100*p <= float64(mark) {
			side = "at most"
		}
		facts = append(facts, fmt.Sprintf("the foe's chance to fall is so far %s %d%%", side, mark))
	}
	return facts
}
