package web

import (
	"fmt"
	"slices"
	"strings"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/harm"
)

// Past these, adding up the real dice is quicker than tapping each one.
const (
	mostFaces      = 20
	mostTappedDice = 3
)

// tray is a source of dice that shows some faces, and counts the dice that are asked for beyond them.
type tray struct {
	faces []int
	more  int
	rest  dice.Source
}

func (t *tray) Face(sides int) int {
	if len(t.faces) == 0 {
		t.more++
		return t.rest.Face(sides)
	}
	face := t.faces[0]
	t.faces = t.faces[1:]
	return face
}

// try returns what a roll comes to if its next dice show these faces, and about how many dice it would still need.
func try(q chance.Question, next ...int) (total, more int) {
	t := &tray{faces: slices.Concat(q.Faces, next), rest: dice.NewRand(0)}
	return q.Dice.Total(t), t.more
}

// isBig reports whether a roll is better entered as a total.
func isBig(q chance.Question) bool {
	_, more := try(q)
	return q.Sides > mostFaces || len(q.Faces)+more > mostTappedDice
}

// isSeveral reports whether a roll that has not begun takes a few taps.
func isSeveral(q chance.Question) bool {
	_, more := try(q)
	return len(q.Faces) == 0 && more > 1 && !isBig(q)
}

// face is one button of a dice pad.
type face struct {
	Pips    int
	Meaning string // if this die is the last, and the roll has outcomes
	Telling bool
}

func facesOf(q chance.Question) []face {
	faces := make([]face, q.Sides)
	for i := range faces {
		faces[i].Pips = i + 1
		total, more := try(q, i+1)
		band := slices.IndexFunc(q.Bands, func(b chance.Band) bool { return b.From <= total && total <= b.To })
		if more == 0 && band >= 0 {
			faces[i].Meaning = spaced(q.Bands[band].Name)
			faces[i].Telling = isTelling(q, q.Bands[band].Name)
		}
	}
	return faces
}

// isTelling reports whether an outcome is a hit or a death. A player is not sent the outcomes in order, but knows a miss.
func isTelling(q chance.Question, outcome string) bool {
	if slices.ContainsFunc(q.Bands, func(b chance.Band) bool { return b.Name == harm.Miss }) {
		return outcome != harm.Miss
	}
	return len(q.Options) <= mostDeclared && slices.Index(q.Options, outcome) > 0
}

// mostDeclared is how many outcomes are offered in plain view, to be declared in place of a roll.
const mostDeclared = 4

func padColumns(sides int) string {
	switch {
	case sides == 3 || sides == 6:
		return "by-3"
	case sides <= 12 && sides != 10:
		return "by-4"
	}
	return "by-5"
}

// pipsOfD6 is where the spots of each face are, on a grid of three by three.
var pipsOfD6 = [...][]int{1: {4}, 2: {2, 6}, 3: {2, 4, 6}, 4: {0, 2, 6, 8}, 5: {0, 2, 4, 6, 8}, 6: {0, 2, 3, 5, 6, 8}}

// bandsInWords says what the totals mean: "1–3 lives 50% · 4–6 dead 50%". One outcome a face needs no saying.
func bandsInWords(q chance.Question) string {
	if len(q.Bands) == q.Sides && len(q.Bands) > mostDeclared {
		return ""
	}
	parts := make([]string, len(q.Bands))
	for i, band := range q.Bands {
		totals := number(band.From)
		if band.To > band.From {
			totals += "–" + number(band.To)
		}
		parts[i] = fmt.Sprintf("%s on %s: %s", spaced(band.Name), totals, percent(band.P))
	}
	return strings.Join(parts, " · ")
}

var keepsInWords = strings.NewReplacer("kl", ", keep the lowest ", "kh", ", keep the highest ")

// diceInWords spells out the keeps of dice notation, which few players know.
func diceInWords(expr dice.Expr) string {
	if text := expr.String(); strings.ContainsAny(text, "+-*/") {
		return text
	}
	return strings.TrimSuffix(keepsInWords.Replace(expr.String()), " 1")
}

func listFaces(faces []int) string {
	shown := make([]string, len(faces))
	for i, pips := range faces {
		shown[i] = number(pips)
	}
	return strings.Join(shown, ", ")
}

// answerInWords says what an earlier answer was.
func answerInWords(a chance.Answer) string {
	switch {
	case a.Total != nil:
		return number(*a.Total)
	case a.Option != "":
		return spaced(a.Option)
	}
	return listFaces(a.Faces)
}
