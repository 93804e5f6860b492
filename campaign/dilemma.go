package campaign

import (
	"slices"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/harm"
)

// Dilemma is a blow that waits at a choice, and the fight that it is part of: what advice starts from.
// Like a [Matchup], it holds secrets.
type Dilemma struct {
	Matchup
	Attacker, Victim Seat
	Blow             harm.Blow       // before any answer
	Answers          []chance.Answer // so far
	Chooser          int             // the side of whoever must choose
}

// Seat is a place in a [Matchup].
type Seat struct{ Side, Member int }

// Dilemma returns a prompt as a choice within the present fight, if it is one and the viewer may have advice on it.
func (c *Campaign) Dilemma(v Viewer, id ID) (Dilemma, bool) {
	t := c.look(v)
	p, _ := prompts.peek(t, id)
	if present, _ := t.presentFight(); p.Go == nil || p.Fight != present.ID {
		return Dilemma{}, false
	}
	now, _ := c.resume(p)
	m, err := c.Matchup(v, "")
	if err != nil || now.blow == nil || now.question == nil || now.question.IsRoll() || !v.Runs(ID(now.question.Owner)) {
		return Dilemma{}, false
	}
	if len(now.answersAfter(now.question.Default)) > len(now.prompt.Answers)+1 {
		return Dilemma{}, false // the roll that follows has been declared, and advice would weigh it as still to be made
	}
	d := Dilemma{Matchup: m, Blow: now.blow.start, Answers: now.prompt.Answers[now.blow.first:], Chooser: m.seat(now.question.Owner).Side}
	d.Blow.Story, d.Attacker, d.Victim = nil, m.seat(d.Blow.Attacker.ID), m.seat(d.Blow.Victim.ID)
	return d, d.Attacker.Member >= 0 && d.Victim.Member >= 0 && d.Attacker.Side != d.Victim.Side
}

// seat returns where a creature is. The member is -1 if it is in neither side.
func (m Matchup) seat(owner chance.Owner) Seat {
	if i := slices.Index(m.Members[0], ID(owner)); i >= 0 {
		return Seat{Member: i}
	}
	return Seat{Side: 1, Member: slices.Index(m.Members[1], ID(owner))}
}
