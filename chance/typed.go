package chance

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/scarbook/scarbook/input"
)

// Read answers with what a person typed.
//
// A choice takes an option's name, the start of it, or its number from 1. A roll takes the faces ("3 5"),
// a total after "=", or the name of an outcome. One number for several dice is their total, modifiers and all.
func (q Question) Read(typed string) (Answer, error) {
	typed = strings.TrimSpace(typed)
	total, isTotal := strings.CutPrefix(typed, "=")
	numbers, isNumbers := wholeNumbers(total)
	switch {
	case !q.IsRoll() && isNumbers && len(numbers) == 1:
		if numbers[0] < 1 || numbers[0] > len(q.Options) {
			return Answer{}, input.Errorf("there is no option %d; use 1 to %d", numbers[0], len(q.Options))
		}
		return q.Pick(q.Options[numbers[0]-1])
	case !isNumbers && len(q.Options) == 0:
		return Answer{}, input.Errorf("%s is not a number; type what the dice show", input.Quote(typed))
	case !isNumbers && q.IsRoll() && !slices.Contains(q.Options, q.complete(typed)):
		return Answer{}, input.Errorf("%s is not an answer here; type what the dice show, or %s", input.Quote(typed), input.List("or", q.Options))
	case !isNumbers || !q.IsRoll():
		return q.Pick(q.complete(typed))
	case len(numbers) == 1 && (isTotal || len(q.Faces) == 0 && !q.startsWithOneDie()):
		return q.Sum(numbers[0])
	}
	return q.Show(numbers...)
}

func wholeNumbers(text string) (numbers []int, ok bool) {
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == '+' || unicode.IsSpace(r) }) {
		number, err := strconv.Atoi(word)
		if err != nil {
			return nil, false
		}
		numbers = append(numbers, number)
	}
	return numbers, len(numbers) > 0
}

// startsWithOneDie reports whether a single die can be the whole roll, though it may explode or be rerolled.
func (q Question) startsWithOneDie() bool {
	return slices.ContainsFunc([]int{1, q.Sides}, func(face int) bool {
		_, next, err := replayFaces(q.Dice, []int{face})
		return err == nil && next == 0
	})
}

// complete returns the one option that has a word starting with what was typed, or else what was typed.
func (q Question) complete(typed string) string {
	if whole, found := input.Find(typed, q.Options); found {
		return whole
	}
	start := "-" + input.Fold(typed)
	matches := slices.DeleteFunc(slices.Clone(q.Options), func(option string) bool {
		return !strings.Contains("-"+input.Fold(option), start)
	})
	if len(matches) != 1 {
		return typed
	}
	return matches[0]
}
