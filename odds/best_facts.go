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
	state := w.list[id]
	picture := w.fight.System.Draw(w.kinds[state.kind].sheet, harm.Fresh(state.State))
	var facts []string
	for _, effect := range picture.Effects {
		facts = append(facts, fmt.Sprintf("%s “%s”", have, effect))
	}
	for _, limb := range picture.Figure {
		if limb.Word != "" {
			facts = append(facts, fmt.Sprintf("%s %s is %s", whose, limb.Part, limb.Word))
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
