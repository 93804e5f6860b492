package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/scarbook/scarbook/chart"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/lab"
)

const topLevel = 10

// levels is how one kind of fight goes under each system, level by level.
type levels struct {
	Top     int
	Table   table
	Picks   table
	Charts  map[string]string
	Basis   string
	Rulings []string
}

func party(level int) string {
	return fmt.Sprintf("{name: Hero, count: 4, level: %d, attack: %[1]d, armor: chain, weapon: sword}", level)
}

func foes(hd, each int) (members string) {
	const foe = "{name: %s, count: %d, hd: %d, attack: %[3]d, armor: leather, weapon: %[1]s},"
	for _, weapon := range []string{"spear", "axe", "mace", "halberd"} {
		members += fmt.Sprintf(foe, weapon, each, hd)
	}
	return members
}

// sweepLevels is a sweep in which several keys rise together.
func sweepLevels(foesAt func(level int) string) *lab.Study {
	study := &lab.Study{Vary: "level", Values: lab.Counts(topLevel)}
	for level := 1; level <= topLevel; level++ {
		one := must(lab.Compare(context.Background(), must(lab.Under(between("hp", party(level), foesAt(level)))), lab.Sweep{}, options))
		study.Variants = one.Variants
		for _, point := range one.Results {
			point.Value = strconv.Itoa(level)
			study.Results = append(study.Results, point)
		}
	}
	return study
}

func byLevel() levels {
	peers := sweepLevels(func(level int) string { return foes(level, 1) })
	rabble := sweepLevels(func(int) string { return foes(1, 2) })
	l := levels{Top: topLevel, Charts: map[string]string{}, Basis: peers.Basis(), Rulings: peers.Rulings()}
	l.Table.add(append([]string{fmt.Sprintf("Level 1 → %d", topLevel)}, peers.Variants...)...)
	first, last := peers.Values[0], peers.Values[topLevel-1]
	for _, line := range []struct {
		label   string
		study   *lab.Study
		measure lab.Measure
	}{
		{"Win", peers, lab.Win}, {"A death", peers, lab.Death}, {"Rounds", peers, lab.Rounds}, {"Scarred", peers, lab.Scarred},
		{"Win against the rabble", rabble, lab.Win},
	} {
		row := line.study.Row(line.label, line.measure, first)
		for i, high := range line.study.Row("", line.measure, last)[1:] {
			row[i+1] += " → " + high
		}
		l.Table.add(row...)
	}
	for _, m := range []lab.Measure{lab.Death, lab.Rounds, lab.Scarred} {
		l.Charts[m.Key] = chart.File(peers.Chart(m))
	}
	growth := func(system string) float64 {
		return lab.Win.Of(rabble.At(last, system)) - lab.Win.Of(rabble.At(first, system))
	}
	l.Picks = table{
		{"If you want", "Most so", "Least so"},
		extremes("Deaths", peers, mean(peers, lab.Death)),
		extremes("Long fights", peers, mean(peers, lab.Rounds)),
		extremes("Survivors who carry scars", peers, mean(peers, lab.Scarred)),
		extremes("Levels that tell against a rabble", peers, growth),
	}
	return l
}

// mean returns a system's average of a measure over the levels.
func mean(study *lab.Study, m lab.Measure) func(system string) float64 {
	return func(system string) (sum float64) {
		for _, value := range study.Values {
			sum += m.Of(study.At(value, system))
		}
		return sum / float64(len(study.Values))
	}
}

// extremes returns a row that names the systems with the highest and the lowest score, ties and all.
func extremes(want string, study *lab.Study, score func(system string) float64) []string {
	byScore := func(a, b string) int { return cmp.Compare(score(a), score(b)) }
	row := []string{want}
	for _, end := range []string{slices.MaxFunc(study.Variants, byScore), slices.MinFunc(study.Variants, byScore)} {
		row = append(row, input.List("and", slices.DeleteFunc(slices.Clone(study.Variants), func(s string) bool { return byScore(s, end) != 0 })))
	}
	return row
}
