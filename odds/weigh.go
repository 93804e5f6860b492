package odds

import (
	"context"
	"errors"
	"slices"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/fight"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/input"
)

// Seat is a member of a fight.
type Seat struct{ Side, Member int }

// Prompt is a blow that has stopped at a choice.
type Prompt struct {
	Attacker, Victim Seat
	Blow             harm.Blow       // as it was before any answer. Its fighters need different IDs.
	Answers          []chance.Answer // so far
}

// Weighing is what each answer to a prompt does to the first side's chance of its goal.
type Weighing struct {
	// Method is Exact if the chances are those of best play, and Simulate if they are those of the tactics as written.
	Method  Method   `json:"method"`
	Margin  float64  `json:"margin,omitempty"`
	Options []Option `json:"options"`
}

// Option is an answer, and the chance of the goal after it.
type Option struct {
	Name   string  `json:"name"`
	Chance float64 `json:"chance"`
}

// Weigh prices each answer to a prompt, quickly enough for the table. f is the fight as it stood before the blow.
// A table acts in any order, so the fight is taken to go on from a new round once the blow is over.
func Weigh(ctx context.Context, f *fight.Fight, prompt Prompt, goal Goal, seed uint64) (*Weighing, error) {
	lens, err := goal.lens(f)
	if err != nil {
		return nil, err
	}
	t, endings := prompt.explore(f.System)
	root := t.firstQuestion(len(endings))
	if root.choice == nil {
		return nil, input.Errorf("this blow is not waiting for a choice")
	}
	sequels := make([]sequel, len(endings))
	for i, ending := range endings {
		if sequels[i], err = newSequel(f, lens, prompt, ending); err != nil {
			return nil, err
		}
	}
	weighing := &Weighing{Method: Exact}
	if err = solveSequels(ctx, prompt.fight(f, struck{prompt.Blow.Attacker.State, prompt.Blow.Victim.State}), lens, sequels); errors.Is(err, ErrTooLarge) {
		weighing.Method = Simulate
		weighing.Margin, err = simulateSequels(ctx, sequels, t.shares(len(endings)), seed)
	}
	if err != nil {
		return nil, err
	}
	worths := make([]worth, len(sequels))
	for i, s := range sequels {
		worths[i] = worth{sure: s.over*s.score + (1-s.over)*s.value, leave: 1}
	}
	worths = t.climb(worths, &chooser{})
	for i, b := range t.branches[root.first:root.end] {
		weighing.Options = append(weighing.Options, Option{Name: root.choice.Options[i], Chance: share(worths[b.to].sure, 1)})
	}
	return weighing, nil
}

// explore returns the rest of the blow, and the states that it can leave, which are the tree's first points.
// The choice in hand is open, whoever has it, and so are the first side's later ones.
func (p Prompt) explore(system harm.System) (*tree, []struck) {
	var firstChoice bool
	explored := new(chance.Explorer[judged]).Tree(func(ask chance.Asker) judged {
		blow := p.Blow
		blow.Story, firstChoice = nil, true
		harm.Strike(chance.After(p.Answers, ask), system, &blow)
		return judged{struck: struck{blow.Attacker.State, blow.Victim.State}}
	}, func(c chance.Choice) bool {
		inHand := firstChoice
		firstChoice = false
		return inHand || c.Owner == p.Blow.Attacker.ID && p.Attacker.Side == 0 || c.Owner == p.Blow.Victim.ID && p.Victim.Side == 0
	})
	var endings []struck
	points := make([]int32, len(explored.Endings))
	for i, ending := range explored.Endings {
		left := ending.Result.struck
		if left.victim.Condition != harm.Standing {
			left.victim = outID(&left.victim).outState()
		}
		if !slices.Contains(endings, left) {
			endings = append(endings, left)
		}
		points[i] = int32(slices.Index(endings, left))
	}
	return plant(explored, points, len(endings)), endings
}

// firstQuestion returns the first node with more than one way on. Points before the nodes are so many outcomes.
func (t *tree) firstQuestion(outcomes int) node {
	n := t.nodes[len(t.nodes)-1]
	for n.end == n.first+1 && int(t.branches[n.first].to) >= outcomes {
		n = t.nodes[int(t.branches[n.first].to)-outcomes]
	}
	return n
}

// fight returns f with the blow's two fighters in other states.
func (p Prompt) fight(f *fight.Fight, states struck) *fight.Fight {
	after := *f
	for s := range after.Sides {
		after.Sides[s].Members, after.Sides[s].Surprised = slices.Clone(f.Sides[s].Members), false
	}
	after.Sides[p.Attacker.Side].Members[p.Attacker.Member].State = &states.attacker
	after.Sides[p.Victim.Side].Members[p.Victim.Member].State = &states.victim
	return &after
}

// shares returns how likely each of a tree's first points is, if every choice is made at random.
func (t *tree) shares(outcomes int) []float64 {
	mass := make([]float64, outcomes+len(t.nodes))
	mass[len(mass)-1] = 1
	for i, n := range slices.Backward(t.nodes) {
		for _, b := range t.branches[n.first:n.end] {
			if n.choice != nil {
				b.p = 1 / float64(n.end-n.first)
			}
			mass[b.to] += mass[outcomes+i] * b.p
		}
	}
	return mass[:outcomes]
}
