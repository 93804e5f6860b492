package odds

import (
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/odds/internal/maxim"
)

// watcher plays solved fights, to see which decisions come up and what each option would cost.
type watcher struct {
	*best
	random random
	// decide picks an option for each decision.
	decide func(maxim.Decision) int
	facts  map[factsID][]string
	falls  map[*tree][]float64
	drawn  map[stateID]harm.Picture
}

type factsID struct {
	state stateID
	own   bool
}

// watchedRounds cuts short a fight in which the best that can be done is nothing.
const watchedRounds = 100

func (w *watcher) playFight() {
	var c cell
	for s, camp := range w.camps {
		c[s] = camp.openings[w.draw(len(camp.openings), func(i int) float64 { return camp.openings[i].p })].id
	}
	if s, free := w.fight.FreeGo(); free && !w.playGo(&c, moment{side: s, free: true}) {
		return
	}
	for range watchedRounds {
		leader := w.draw(len(w.leaders), func(i int) float64 { return w.leads[w.leaders[i]] })
		s := w.leaders[leader]
		if !w.playGo(&c, moment{side: s, leader: leader}) || !w.playGo(&c, moment{side: 1 - s, leader: leader}) {
			return
		}
	}
}

// draw picks one of n things by their probabilities.
func (w *watcher) draw(n int, p func(int) float64) int {
	left := w.random.float()
	for i := range n - 1 {
		if left -= p(i); left < 0 {
			return i
		}
	}
	return n - 1
}

// playGo reports whether the fight goes on.
func (w *watcher) playGo(c *cell, m moment) bool {
	for m.step = range w.sides[m.side].steps {
		switch a := w.actionAt(*c, m); a.table {
		case noAttack:
		case lostGo:
			c[m.side] = a.after[1]
		default:
			t, aims := w.aimsOf(*c, m, a)
			aim := aims[w.pickAim(*c, m, a)]
			if outcome := w.playBlow(*c, m, a, aim); outcome > 0 {
				e := t.edges[int(aim.first)+outcome-1]
				if w.random.float() >= e.p {
					return false
				}
				*c = c.next(m.side, a, e)
			}
		}
	}
	return true
}

const targetQuestion = "Attack whom?"

func (w *watcher) pickAim(c cell, m moment, a *action) int {
	t, aims := w.aimsOf(c, m, a)
	if m.side != w.free || len(aims) == 1 {
		return int(w.random.float() * float64(len(aims)))
	}
	me, pick := w.sides[0].steps[m.step].member, chooser{unchanged: *w.after(c, m)}
	d := maxim.Decision{Who: w.groupName(0, me), Question: targetQuestion, Facts: w.factsOf(w.camps[0].list[c[0]].member(me), true)}
	foes := make([]stateID, len(aims))
	for i, aim := range aims {
		foes[i] = w.camps[1].list[c[1]].member(int(aim.member))
		worths := w.aimWorths(c, m, a, t, aim, &pick)
		d.Options = append(d.Options, w.fight.Sides[1].Members[w.sides[1].members[aim.member].listed].Name)
		d.Values = append(d.Values, worths[len(worths)-1].at(pick.unchanged))
	}
	// A foe can be picked by its state as well as by its name.
	standsFor := w.extremes(foes)
	for _, e := range standsFor {
		d.Options, d.Values = append(d.Options, e.name), append(d.Values, d.Values[e.foe])
	}
	picked := w.decide(d)
	if picked >= len(aims) {
		return standsFor[picked-len(aims)].foe
	}
	return picked
}

// playBlow returns the outcome that a blow comes to.
func (w *watcher) playBlow(c cell, m moment, a *action, aim aim) int {
	t, _ := w.aimsOf(c, m, a)
	pick, tree := chooser{unchanged: *w.after(c, m)}, aim.tree
	worths := w.aimWorths(c, m, a, t, aim, &pick)
	var members [2]int
	members[m.side], members[1-m.side] = w.sides[m.side].steps[m.step].member, int(aim.member)

	point := len(worths) - 1
	for point >= len(tree.outcomes) {
		n := tree.nodes[point-len(tree.outcomes)]
		branches := tree.branches[n.first:n.end]
		if n.choice == nil {
			point = int(branches[w.draw(len(branches), func(i int) float64 { return branches[i].p })].to)
			continue
		}
		d := w.decision(c, members, n.choice)
		if n.choice.otherwise == "" && m.side == 0 && len(branches) == 2 {
			d.Facts = append(d.Facts, fallFacts(w.fallChances(tree)[branches[0].to])...)
		}
		for _, b := range branches {
			d.Values = append(d.Values, worths[b.to].at(pick.unchanged))
		}
		point = int(branches[w.decide(d)].to)
	}
	return point
}

// coach boils best play down to a few lines, and measures how much following only those gives up.
func (b *best) coach() (lines []string, loss float64) {
	const lessons = 3
	w := &watcher{best: b, random: newRandom(0, 0), facts: map[factsID][]string{}, falls: map[*tree][]float64{}, drawn: map[stateID]harm.Picture{}}
	seen, fights, _ := w.watch(maxim.Decision.Best)
	// Following a book leads to spots that best play avoids, so each lesson learns from the last one's fights too.
	var kept *maxim.Book
	for lesson := 0; lesson < lessons && (kept == nil || loss > worthwhile); lesson++ {
		book := maxim.Learn(seen, worthwhile*float64(fights))
		more, played, lost := w.watch(book.Decide)
		if seen, fights = append(seen, more...), fights+played; kept == nil || lost < loss {
			kept, loss = book, lost
		}
	}
	return kept.Lines(), loss
}

// worthwhile is what an exception must add to the chance of the goal to be worth remembering.
const worthwhile = 0.001

// watch plays some fights by a policy, and returns the decisions that came up and what the policy lost in a fight.
func (w *watcher) watch(policy func(maxim.Decision) int) (seen []maxim.Decision, fights int, loss float64) {
	const mostFights, mostDecisions = 2000, 15_000
	w.decide = func(d maxim.Decision) int {
		option := policy(d)
		seen, loss = append(seen, d), loss+d.Regret(option)
		return option
	}
	for ; fights < mostFights && len(seen) < mostDecisions; fights++ {
		w.playFight()
	}
	return seen, fights, loss / float64(fights)
}
