package chance_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/dice"
)

var missOrHit = []string{"miss", "hit"}

func rolling(notation string, into *int) func(chance.Asker) {
	return func(ask chance.Asker) { *into = ask.Roll(chance.Roll{Label: "roll", Dice: dice.MustParse(notation)}) }
}

func TestWhatAPersonCanTypeForARoll(t *testing.T) {
	for _, c := range [][3]string{ // the dice, the lines typed, and the total or the fault
		{"1d8+2", "5", "7"}, {"1d8+2", "=5", "5"}, {"1d8+2", "10", "a d8 cannot show 10"},
		{"2d6", "5", "5"}, {"2d6", "3, 5", "8"}, {"2d6", "3+5", "8"}, {"2d6", "13", "cannot come to 13"}, {"2d6", "1 2 3", "more dice"},
		{"2d20kl1", "17 4", "4"}, {"3d6", "1 2;3", "6"}, {"1d6!", "6;6;1", "13"}, {"1d6", "four", "not a number"},
	} {
		var total int
		var table chance.Table
		got, rule := "", rolling(c[0], &total)
		for typed := range strings.SplitSeq(c[1], ";") {
			question := table.Run(rule)
			answer, err := question.Read(typed)
			if err != nil {
				got = err.Error()
				break
			}
			table.Give(*question, answer)
		}
		if got == "" && table.Run(rule) == nil {
			got = fmt.Sprint(total)
		}
		if got != c[2] && (len(c[2]) < 3 || !strings.Contains(got, c[2])) {
			t.Errorf("%q for %s: got %q, want %q", c[1], c[0], got, c[2])
		}
	}
}

func TestWhatAPersonCanTypeForAChoice(t *testing.T) {
	question := chance.Question{Options: []string{"take it", "shatter the armour", "shatter the shield"}}
	for typed, want := range map[string]string{
		"1": "take it", "Take It": "take it", "armor": "shatter the armour", "shi": "shatter the shield", "shatter": "", "4": "", "1 2": "",
	} {
		if answer, err := question.Read(typed); answer.Option != want || (err == nil) != (want != "") {
			t.Errorf("%q: got %q, %v", typed, answer.Option, err)
		}
	}
}

func TestARefereeCanDeclareAnOutcomeAndSeesWhatEachTotalMeans(t *testing.T) {
	var outcome int
	rule := func(ask chance.Asker) {
		outcome = ask.Roll(chance.Roll{Label: "to hit", Dice: dice.Of(1, 4), Scale: chance.AtLeast(4, missOrHit)})
	}
	table := chance.Table{Story: &chance.Story{}}
	question := table.Run(rule)
	answer, err := question.Pick("hit")
	table.Give(*question, answer)
	if got := fmt.Sprint(question.Bands, table.Run(rule), err, outcome, table.Story.Lines); got != "[{miss 1 3 0.75} {hit 4 4 0.25}] <nil> <nil> 1 [{dice to hit: hit, declared }]" {
		t.Error(got)
	}
}

func TestDiceThatAChangeSetsAsideAreOfferedAgain(t *testing.T) {
	var total int
	table := chance.Table{Answers: []chance.Answer{{Label: "roll", Dice: "1d6", Faces: []int{4}}}}
	if question := table.Run(rolling("1d8", &total)); question == nil || question.Offered != nil {
		t.Fatalf("a d8 takes a d6's answer: %+v", question)
	}
	question := table.Run(rolling("1d6", &total))
	table.Give(*question, *question.Offered)
	if table.Run(rolling("1d6", &total)) != nil || total != 4 || len(table.Spare) != 0 {
		t.Errorf("got %d with %v spare", total, table.Spare)
	}
}

func TestAStoredAnswerThatTheDiceCannotShowIsAskedAgain(t *testing.T) {
	var total int
	for _, answer := range []chance.Answer{{Faces: []int{7}}, {Total: new(7)}, {Option: "hit"}} {
		answer.Label, answer.Dice = "roll", "1d6"
		if (&chance.Table{Answers: []chance.Answer{answer}}).Run(rolling("1d6", &total)) == nil {
			t.Errorf("%+v was taken as %d", answer, total)
		}
	}
}

// sumOf rolls many dice one by one, which without merging could never be explored.
func sumOf(count int, merge bool) func(chance.Asker) int {
	return func(ask chance.Asker) (sum int) {
		for i := range count {
			if merge {
				ask.Merge(chance.Point{i, sum})
			}
			sum += ask.Roll(chance.Roll{Dice: dice.Of(1, 6)})
		}
		return sum
	}
}

func TestMergingGivesTheOddsOfTheDiceRolledTogether(t *testing.T) {
	want, err := dice.Of(20, 6).Odds()
	endings := chance.Odds(sumOf(20, true))
	if err != nil || len(endings) != len(want.Outcomes) {
		t.Fatal(len(endings), err)
	}
	for _, ending := range endings {
		if p := want.Outcomes[ending.Result-20].P; math.Abs(ending.P/p-1) > 1e-9 {
			t.Errorf("%d: got %v, want %v", ending.Result, ending.P, p)
		}
	}
}

func TestARuleWithTooManyWaysIsNotFollowedToTheEnd(t *testing.T) {
	if _, ok := chance.OddsWithin(1000, sumOf(40, false)); ok {
		t.Error("it claims to have finished")
	}
	if !chance.Possible(func(ask chance.Asker) bool { return sumOf(40, false)(ask) > 45 }) ||
		chance.Possible(func(ask chance.Asker) bool { return sumOf(2, false)(ask) > 12 }) {
		t.Error("40d6 can come to 46, and 2d6 cannot come to 13")
	}
}

func TestATreeTriesEveryOpenOptionButWeighsOnlyTheTactics(t *testing.T) {
	tree := new(chance.Explorer[int]).Tree(pushLuck, func(chance.Choice) bool { return true })
	mean := 0.0
	for _, ending := range tree.Endings {
		mean += ending.P * float64(ending.Result)
	}
	if len(tree.Endings) != 6*7 || len(tree.Choices) != 6 || math.Abs(mean-4.25) > 1e-12 {
		t.Errorf("%d endings, %d choices, mean %v", len(tree.Endings), len(tree.Choices), mean)
	}
}

func TestWordingsVaryAndMayLeaveArgumentsOut(t *testing.T) {
	var story chance.Story
	seen := map[string]bool{}
	for i := range 30 {
		story.Varyf(chance.Told, "", chance.Wordings{"%s hits %s.", "%[2]s is hit.", "A hit."}, "A", "B")
		seen[story.Lines[i].Text] = true
	}
	if got := fmt.Sprint(seen); got != "map[A hit.:true A hits B.:true B is hit.:true]" {
		t.Error(got)
	}
}
