package chance

import (
	"slices"

	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/input"
)

// Question is a roll or a choice that waits for a person.
type Question struct {
	Label string `json:"label"`
	Owner Owner  `json:"owner,omitempty"`

	Dice  dice.Expr `json:"dice,omitzero"`   // zero for a choice
	Faces []int     `json:"faces,omitempty"` // the dice entered so far
	Sides int       `json:"sides,omitempty"` // of the die to enter next
	Bands []Band    `json:"bands,omitempty"` // what the totals mean

	// Options are those of a choice, or the outcomes that a referee can declare in place of a roll.
	Options []string `json:"options,omitempty"`
	Default int      `json:"default,omitempty"` // of a choice: what the tactics would do
	Peeks   bool     `json:"-"`                 // see [Choice.Peeks]

	// Offered is an earlier answer to the like question, which a change has set aside: the same dice again.
	Offered *Answer `json:"offered,omitempty"`
}

// Answer records the dice that were shown or the option that was picked, and to which question.
type Answer struct {
	Label  string `json:"label"`
	Dice   string `json:"dice,omitempty"`
	Faces  []int  `json:"faces,omitempty"`
	Total  *int   `json:"total,omitempty"` // given in place of faces
	Option string `json:"option,omitempty"`
}

// IsRoll reports whether the question asks for dice.
func (q Question) IsRoll() bool { return !q.Dice.IsZero() }

func (q Question) answer() Answer {
	if !q.IsRoll() {
		return Answer{Label: q.Label}
	}
	return Answer{Label: q.Label, Dice: q.Dice.String()}
}

// Show answers with the faces of the next real dice. If the roll has more, it is asked again for the rest.
func (q Question) Show(faces ...int) (Answer, error) {
	if !q.IsRoll() {
		return Answer{}, input.Errorf("this is a choice, not a roll; pick %s", input.List("or", q.Options))
	}
	answer := q.answer()
	answer.Faces = slices.Concat(q.Faces, faces)
	_, _, err := replayFaces(q.Dice, answer.Faces)
	return answer, err
}

// Sum answers with what the whole roll came to, modifiers and all.
func (q Question) Sum(total int) (Answer, error) {
	if !q.IsRoll() {
		return q.Show()
	}
	if most, ends := q.Dice.Max(); total < q.Dice.Min() || ends && total > most {
		return Answer{}, input.Errorf("%s cannot come to %d", q.Dice, total)
	}
	answer := q.answer()
	answer.Total = &total
	return answer, nil
}

// Pick answers a choice, or declares the outcome of a roll.
func (q Question) Pick(option string) (Answer, error) {
	answer := q.answer()
	var err error
	answer.Option, err = input.OneOf("answer", option, q.Options)
	return answer, err
}

// Auto answers as Scarbook would: it rolls the dice not yet entered, or follows the tactics.
func (q Question) Auto(source dice.Source) Answer {
	answer := q.answer()
	if !q.IsRoll() {
		answer.Option = q.Options[q.Default]
		return answer
	}
	shown := &faces{shown: slices.Clone(q.Faces), more: source}
	q.Dice.Total(shown)
	answer.Faces = shown.shown
	return answer
}

// faces is a source of dice that repeats those shown, and then turns to more.
type faces struct {
	shown []int
	next  int
	more  dice.Source // nil stops the roll
}

// stopAtDie is the panic that leaves a roll at a die that is missing or cannot show the face given.
type stopAtDie struct{ sides int }

func (f *faces) Face(sides int) int {
	if f.next == len(f.shown) && f.more != nil {
		f.shown = append(f.shown, f.more.Face(sides))
	}
	if f.next == len(f.shown) || f.shown[f.next] < 1 || f.shown[f.next] > sides {
		panic(stopAtDie{sides})
	}
	f.next++
	return f.shown[f.next-1]
}

// replayFaces rolls expr with the faces shown. If they run out, it returns the sides of the die that comes next.
func replayFaces(expr dice.Expr, shown []int) (result dice.Result, nextSides int, err error) {
	source := &faces{shown: shown}
	stop, stopped := catch[stopAtDie](func() { result = expr.Roll(source) })
	switch {
	case source.next == len(shown):
		return result, stop.sides, nil
	case stopped:
		return result, 0, input.Errorf("a d%d cannot show %d", stop.sides, shown[source.next])
	}
	return result, 0, input.Errorf("that is more dice than %s has", expr)
}

// catch runs f and recovers a panic of type T, and no other.
func catch[T any](f func()) (caught T, ok bool) {
	defer func() {
		if thrown := recover(); thrown != nil {
			if caught, ok = thrown.(T); !ok {
				panic(thrown)
			}
		}
	}()
	f()
	return caught, false
}
