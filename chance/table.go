package chance

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/scarbook/scarbook/dice"
)

// Table answers a rule from the people at the table. It runs the rule over the answers so far;
// the rule finishes, or stops at its next question. Then [Table.Give] it an answer and run it again.
type Table struct {
	// Answers are those given so far. Run keeps the ones that it used and adds those from Ask.
	Answers []Answer
	// Spare holds answers that no longer fit their questions. They are offered again where they would.
	Spare []Answer
	// Ask, if set, may answer a question on the spot.
	Ask func(Question) (Answer, bool)
	// Story, if set, is told every roll.
	Story *Story

	next int
	then Asker
}

// Auto returns a [Table.Ask] that answers everything as Scarbook would.
func Auto(source dice.Source) func(Question) (Answer, bool) {
	return func(q Question) (Answer, bool) { return q.Auto(source), true }
}

// After returns an asker that repeats the answers and then leaves the rest of the questions to then.
func After(answers []Answer, then Asker) Asker {
	return &Table{Answers: slices.Clip(answers), then: then}
}

// Run runs the rule from its start. It returns the question at which the rule stopped, or nil if it finished.
// A rule that stops has done only part of its work, so give it a copy of whatever it changes.
func (t *Table) Run(rule func(Asker)) *Question {
	t.next = 0
	open, _ := catch[*Question](func() { rule(t) })
	t.setAside()
	return open
}

// Used returns how many of the answers the rule has taken so far in this run.
func (t *Table) Used() int { return t.next }

// Roll answers a roll. Call it only from a rule inside [Table.Run].
func (t *Table) Roll(roll Roll) int {
	if total, fixed := roll.Dice.Constant(); fixed {
		return roll.Scale.Read(total)
	}
	question := Question{Label: roll.Label, Owner: roll.Owner, Dice: roll.Dice, Options: roll.Scale.names}
	for {
		if answer, given := t.peek(question); given {
			if outcome, whole := t.read(roll, answer, &question); whole {
				t.next++
				return outcome
			}
		}
		if t.then != nil {
			return t.then.Roll(roll)
		}
		t.setAside()
		question.Bands = roll.Bands()
		_, question.Sides, _ = replayFaces(roll.Dice, question.Faces) // read has checked these faces
		t.pose(question)
	}
}

// read returns the outcome of an answer. If the answer holds only some of the dice, it moves them to the question.
func (t *Table) read(roll Roll, answer Answer, question *Question) (outcome int, whole bool) {
	if answer.Option != "" {
		if outcome = slices.Index(roll.Scale.names, answer.Option); outcome >= 0 {
			t.Story.Sayf(Dice, roll.Owner, "%s: %s, declared", roll.Label, answer.Option)
		}
		return outcome, outcome >= 0
	}
	result, nextSides, err := replayFaces(roll.Dice, answer.Faces)
	switch {
	case answer.Total != nil:
		if _, err := question.Sum(*answer.Total); err != nil {
			return 0, false
		}
		result = dice.Result{Total: *answer.Total}
	case err != nil:
		return 0, false
	case nextSides > 0:
		question.Faces = answer.Faces
		t.Answers = slices.Concat(t.Answers[:t.next], t.Answers[t.next+1:])
		return 0, false
	}
	t.tell(roll, answer, result.Total)
	return roll.Scale.Read(result.Total), true
}

func (t *Table) tell(roll Roll, answer Answer, total int) {
	if t.Story == nil {
		return
	}
	shown := strconv.Itoa(total)
	if len(answer.Faces) > 1 || len(answer.Faces) == 1 && answer.Faces[0] != total {
		shown = fmt.Sprint(total, answer.Faces)
	}
	if roll.Scale.names != nil {
		shown += ", " + roll.Scale.names[roll.Scale.Read(total)]
	}
	t.Story.Sayf(Dice, roll.Owner, "%s, %s: %s", roll.Label, roll.Dice, shown)
}

// Choose answers a choice. Call it only from a rule inside [Table.Run].
func (t *Table) Choose(choice Choice) int {
	if len(choice.Options) == 1 {
		return 0
	}
	question := Question{Label: choice.Label, Owner: choice.Owner, Options: choice.Options, Default: choice.Default, Peeks: choice.Peeks}
	for {
		if answer, given := t.peek(question); given && slices.Contains(choice.Options, answer.Option) {
			t.next++
			return slices.Index(choice.Options, answer.Option)
		}
		if t.then != nil {
			return t.then.Choose(choice)
		}
		t.setAside()
		t.pose(question)
	}
}

// Merge passes the point on once the answers have run out.
func (t *Table) Merge(point Point) {
	if t.then != nil && t.next == len(t.Answers) {
		t.then.Merge(point)
	}
}

// peek returns the next answer, if it was given to this question.
func (t *Table) peek(question Question) (Answer, bool) {
	if t.next < len(t.Answers) && t.Answers[t.next].isTo(question) {
		return t.Answers[t.next], true
	}
	return Answer{}, false
}

func (a Answer) isTo(question Question) bool {
	return a.Label == question.Label && a.Dice == question.answer().Dice
}

// setAside moves the answers not yet used to Spare.
func (t *Table) setAside() {
	if t.next < len(t.Answers) {
		t.Spare = slices.Concat(t.Answers[t.next:], t.Spare)
		t.Answers = slices.Clip(t.Answers[:t.next])
	}
}

// pose gets one more answer, or stops the rule.
func (t *Table) pose(question Question) {
	if i := slices.IndexFunc(t.Spare, question.canReuse); i >= 0 {
		offered := t.Spare[i]
		question.Offered = &offered
	}
	if t.Ask != nil {
		if answer, given := t.Ask(question); given {
			t.Give(question, answer)
			return
		}
	}
	panic(&question)
}

func (q Question) canReuse(spare Answer) bool {
	return q.IsRoll() && spare.Option == "" && spare.isTo(q)
}

// Give adds an answer to the question at which the rule stopped. Dice that were offered for it are now spent.
func (t *Table) Give(question Question, answer Answer) {
	if i := slices.IndexFunc(t.Spare, question.canReuse); i >= 0 && len(question.Faces) == 0 {
		t.Spare = slices.Concat(t.Spare[:i], t.Spare[i+1:])
	}
	t.Answers = append(t.Answers, answer)
}
