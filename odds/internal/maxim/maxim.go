// Package maxim boils many decisions of known value down to a few rules that a player can remember.
package maxim

import (
	"fmt"
	"slices"
	"strings"
)

// Decision is one time that someone had to choose.
type Decision struct {
	Who, Question string
	Options       []string
	Values        []float64 // of each option
	Habit         int       // the option to prefer among equals
	Facts         []string  // all that was true then and could be a reason, the plainest first
}

// tie is how close two values are when only rounding tells them apart.
const tie = 1e-12

// Best returns the option of most value.
func (d Decision) Best() int {
	if d.Regret(d.Habit) < tie {
		return d.Habit
	}
	return slices.Index(d.Values, slices.Max(d.Values))
}

// Regret returns the value that an option gives up.
func (d Decision) Regret(option int) float64 { return slices.Max(d.Values) - d.Values[option] }

// rule picks an option, where it is legal and the fact holds. A rule with no fact always holds.
type rule struct{ fact, option string }

func (r rule) pick(d Decision) int {
	if r.fact != "" && !slices.Contains(d.Facts, r.fact) {
		return -1
	}
	return slices.Index(d.Options, r.option)
}

// maxim is how someone answers a question: by the first rule that applies.
type maxim struct {
	who, question string
	rules         []rule
}

func (m *maxim) decide(d Decision) int {
	for _, r := range m.rules {
		if option := r.pick(d); option >= 0 {
			return option
		}
	}
	return d.Habit
}

func (m *maxim) line() string {
	var sentences, facts, ranked []string
	for i, r := range m.rules {
		if r.fact == "" {
			ranked = append(ranked, r.option)
			continue
		}
		// Exceptions in a row with the same answer make one sentence.
		if facts = append(facts, r.fact); m.rules[i+1].fact == "" || m.rules[i+1].option != r.option {
			sentences, facts = append(sentences, fmt.Sprintf("If %s: %s. ", strings.Join(facts, ", or "), r.option)), nil
		}
	}
	lead := "Always"
	if len(sentences) > 0 {
		lead = "Otherwise"
	}
	return fmt.Sprintf("%s — %s %s%s: %s.", m.who, m.question, strings.Join(sentences, ""), lead, strings.Join(ranked, ", or else "))
}

// Book is a maxim for each question that each chooser meets.
type Book struct {
	maxims []*maxim
}

func (b *Book) find(d Decision) int {
	return slices.IndexFunc(b.maxims, func(m *maxim) bool { return m.who == d.Who && m.question == d.Question })
}

// Learn writes the book that gives up least over the decisions. An exception must gain at least worthwhile in all.
func Learn(decisions []Decision, worthwhile float64) *Book {
	const mostExceptions = 4
	b := &Book{}
	var cases [][]Decision
	for _, d := range decisions {
		i := b.find(d)
		if i < 0 {
			i, b.maxims, cases = len(cases), append(b.maxims, &maxim{who: d.Who, question: d.Question}), append(cases, nil)
		}
		cases[i] = append(cases[i], d)
	}
	for i, m := range b.maxims {
		m.rank(cases[i])
		for range mostExceptions {
			exception, gain := m.bestException(cases[i])
			if gain < worthwhile {
				break
			}
			m.rules = slices.Insert(m.rules, 0, exception)
		}
	}
	return b
}

// rank orders the options: first the one that gives up least where it is legal, then likewise for what is left.
func (m *maxim) rank(decisions []Decision) {
	for left := slices.Clone(decisions); len(left) > 0; {
		var options []string
		regret, legal := map[string]float64{}, map[string]float64{}
		for _, d := range left {
			for i, option := range d.Options {
				if legal[option]++; legal[option] == 1 {
					options = append(options, option)
				}
				if regret[option] += d.Regret(i); i != d.Habit {
					regret[option] += tie
				}
			}
		}
		best := rule{option: options[0]}
		for _, option := range options {
			if regret[option]/legal[option] < regret[best.option]/legal[best.option] {
				best.option = option
			}
		}
		m.rules = append(m.rules, best)
		left = slices.DeleteFunc(left, func(d Decision) bool { return best.pick(d) >= 0 })
	}
}

// bestException returns the rule that would gain most if it came first.
func (m *maxim) bestException(decisions []Decision) (best rule, most float64) {
	var rules []rule
	gains := map[rule]float64{}
	for _, d := range decisions {
		now := d.Values[m.decide(d)]
		for i, option := range d.Options {
			if d.Values[i] == now {
				continue
			}
			for _, fact := range d.Facts {
				r := rule{fact: fact, option: option}
				gain, known := gains[r]
				if gains[r] = gain + d.Values[i] - now; !known {
					rules = append(rules, r)
				}
			}
		}
	}
	for _, r := range rules {
		if gains[r] > most+tie {
			best, most = r, gains[r]
		}
	}
	return best, most
}

// Decide returns the option that the book picks.
func (b *Book) Decide(d Decision) int {
	if i := b.find(d); i >= 0 {
		return b.maxims[i].decide(d)
	}
	return d.Habit
}

// Lines writes a line for each maxim, keeping each chooser's together.
func (b *Book) Lines() []string {
	maxims := slices.Clone(b.maxims)
	firstOf := func(m *maxim) int {
		return slices.IndexFunc(b.maxims, func(other *maxim) bool { return other.who == m.who })
	}
	slices.SortStableFunc(maxims, func(a, b *maxim) int { return firstOf(a) - firstOf(b) })
	lines := make([]string, len(maxims))
	for i, m := range maxims {
		lines[i] = m.line()
	}
	return lines
}
