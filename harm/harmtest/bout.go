package harmtest

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// Bout plays a system's rules with the dice that a test gives it.
//
// A script is answers with commas between them, as [chance.Question.Read] takes them: "hit, 5, soak, 3".
// A choice that the next answer does not name follows the tactics. A script must be used up exactly.
type Bout struct {
	T      *testing.T
	Common *harm.Common
	System harm.System
	// Referee holds the referee's part of each blow, such as Unawares.
	Referee harm.Blow
}

// Creature is a sheet and the body that it has come to.
type Creature struct {
	Sheet *sheet.Sheet
	harm.Body
	bout *Bout
}

// NewBout returns a system with some settings, given as YAML: "zero_hp: down, to_hit: beat".
func NewBout[S harm.System](t *testing.T, newSystem func(*harm.Common) S, settings string) *Bout {
	b := &Bout{T: t, Common: harm.NewCommon()}
	b.System = newSystem(b.Common)
	b.decode(settings, slices.Concat(input.Fields(b.Common), input.Fields(b.System)))
	return b
}

func (b *Bout) decode(keys string, fields []input.Field) {
	b.T.Helper()
	value, err := input.ParseYAML("", "{"+keys+"}")
	if err == nil {
		err = input.DecodeFields(value, fields)
	}
	if err != nil {
		b.T.Fatal(err)
	}
}

// Sheet returns a sheet given as YAML, or else the bestiary's creature of that name.
func (b *Bout) Sheet(keys string) *sheet.Sheet {
	b.T.Helper()
	c, err := sheet.Lookup(keys, sheet.Bestiary())
	if err != nil {
		b.decode(keys, input.Fields(&c))
	}
	if c, err = b.Common.Resolve(c); err != nil {
		b.T.Fatal(err)
	}
	return &c
}

// Creature musters a creature. The script has any dice that this rolls.
func (b *Bout) Creature(keys string, script ...string) *Creature {
	b.T.Helper()
	c := &Creature{Sheet: b.Sheet(keys), bout: b}
	b.Play(strings.Join(script, ","), func(ask chance.Asker) { c.Body = harm.Fresh(b.System.Muster(ask, c.Fighter())) })
	return c
}

// Play runs a rule over a script.
func (b *Bout) Play(script string, rule func(chance.Asker)) {
	b.T.Helper()
	left := strings.FieldsFunc(script, func(r rune) bool { return r == ',' })
	table := chance.Table{Ask: func(q chance.Question) (chance.Answer, bool) {
		if !q.IsRoll() && (len(left) == 0 || !slices.Contains(q.Options, strings.TrimSpace(left[0]))) {
			return q.Auto(nil), true
		}
		if len(left) == 0 {
			return chance.Answer{}, false
		}
		answer, err := q.Read(left[0])
		if err == nil {
			left = left[1:]
		}
		return answer, err == nil
	}}
	if open := table.Run(rule); open != nil || len(left) > 0 {
		b.T.Fatalf("%q stops at %+v with %q left", script, open, left)
	}
}

// Fighter returns the creature as a rule sees it.
func (c *Creature) Fighter() *harm.Fighter {
	return &harm.Fighter{Name: c.Sheet.Name, Sheet: c.Sheet, State: c.State}
}

// Blow returns the creature's first attack on a victim, not yet played.
func (c *Creature) Blow(victim *Creature) harm.Blow {
	blow := c.bout.Referee
	blow.Attacker, blow.Victim, blow.Weapon = *c.Fighter(), *victim.Fighter(), &c.Sheet.Routine()[0]
	return blow
}

// Strike plays a blow and checks its verdict.
func (c *Creature) Strike(victim *Creature, script, verdict string) {
	c.bout.T.Helper()
	blow := c.Blow(victim)
	victim.take(&blow, script, verdict, harm.Striking(c.bout.System))
	c.State = blow.Attacker.State
}

// Suffer deals a hazard and checks its verdict.
func (c *Creature) Suffer(h harm.Hazard, script, verdict string) {
	c.bout.T.Helper()
	c.take(&harm.Blow{Victim: *c.Fighter()}, script, verdict, func(ask chance.Asker, b *harm.Blow) { harm.Inflict(ask, c.bout.System, b, h) })
}

func (c *Creature) take(blow *harm.Blow, script, verdict string, rule func(chance.Asker, *harm.Blow)) {
	c.bout.T.Helper()
	blow.Story = &chance.Story{}
	c.bout.Play(script, func(ask chance.Asker) { rule(ask, blow) })
	if c.Take(blow); blow.Verdict != verdict {
		c.bout.T.Fatalf("%q: the verdict is %q, want %q: %v", script, blow.Verdict, verdict, blow.Story.Lines)
	}
}

// Chance checks the odds of a verdict when the creature attacks a victim.
func (c *Creature) Chance(victim *Creature, verdict string, want float64) {
	c.bout.T.Helper()
	got := 0.0
	for _, prospect := range harm.Prospects(harm.Striking(c.bout.System), c.Blow(victim), nil) {
		if prospect.Verdict == verdict {
			got += prospect.P
		}
	}
	if math.Abs(got-want) > tolerance {
		c.bout.T.Errorf("the chance of %q is %v, want %v", verdict, got, want)
	}
}

// Is checks the creature as it is drawn: its condition, "scarred", its summary and its effects, with "; " between them.
func (c *Creature) Is(want string) {
	c.bout.T.Helper()
	picture, words := c.bout.System.Draw(c.Sheet, c.Body), []string{c.Condition.String()}
	if c.Scarred {
		words = append(words, "scarred")
	}
	if got := strings.Join(slices.Concat(words, []string{picture.Summary}, picture.Effects), "; "); got != want {
		c.bout.T.Errorf("it is %q, want %q", got, want)
	}
}

// Awaits checks the creature's timers: "gets up in 1 turn".
func (c *Creature) Awaits(want ...string) {
	c.bout.T.Helper()
	var got []string
	for _, timer := range harm.Timers(c.bout.System, c.Sheet, c.Body) {
		got = append(got, timer.Label+" in "+timer.Span.String())
	}
	if !slices.Equal(got, want) {
		c.bout.T.Errorf("it awaits %q, want %q", got, want)
	}
}

// Then lets the timers run out, or applies the remedies, that have these labels.
func (c *Creature) Then(labels ...string) {
	c.bout.T.Helper()
	for _, label := range labels {
		steps := map[string]func(*harm.Body){}
		for _, timer := range slices.Backward(harm.Timers(c.bout.System, c.Sheet, c.Body)) {
			steps[timer.Label] = timer.Expire
		}
		for _, remedy := range slices.Backward(harm.Remedies(c.bout.System, c.Sheet, c.Body)) {
			steps[remedy.Label] = remedy.Apply
		}
		if steps[label] == nil {
			c.bout.T.Fatalf("nothing is labelled %q among %v", label, steps)
		}
		steps[label](&c.Body)
	}
}
