package expedition

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/encounter"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
	"github.com/scarbook/scarbook/travel"
)

// leg is a [Leg] that has been checked against the rules.
type leg struct {
	Leg
	kind      Kind
	label     string
	steps     int // hexes, nights or dungeon turns
	hex       travel.Hex
	foes      []band
	wandering []band
	side      encounter.Orders // the foes'
	source    input.Value
}

// band is some monsters of one sort.
type band struct {
	count dice.Expr
	sheet *sheet.Sheet
}

func (b band) String() string {
	if count, fixed := b.count.Constant(); fixed && count == 1 {
		return b.sheet.Name
	}
	return b.sheet.Name + " ×" + b.count.String()
}

const defaultOneIn = 6

func (e *Expedition) readLeg(r encounter.Reader, given Leg, source input.Value) (l leg, err error) {
	l = leg{Leg: given, source: source, steps: given.Camp + given.Dungeon}
	if l.kind, err = given.Kind(); err != nil {
		return l, err
	}
	for _, field := range input.Fields(&given) {
		if key := field.Key; key != string(l.kind) && source.Has(key) && !slices.Contains(l.kind.Keys(), key) {
			return l, input.At(input.Errorf("a %s leg has no use for this; it takes %s", l.kind, input.List("and", l.kind.Keys())), key)
		}
	}
	if l.With, err = r.Rules.Rest.Declare(l.With); err != nil {
		return l, input.At(err, "with")
	}
	switch l.OneIn = cmp.Or(l.OneIn, defaultOneIn); {
	case l.kind == Town && !source.Has("with"):
		l.With = e.comforts
	case l.kind == Travel:
		l.steps = max(1, l.Travel.Hexes)
		if l.hex, err = r.Rules.Travel.Hex(l.Travel.Terrain); err != nil {
			return l, input.At(err, "travel")
		}
	}
	if err := l.readFoes(r); err != nil {
		return l, err
	}
	l.label = cmp.Or(input.Brief(l.Name), l.describe())
	return l, nil
}

func (l *leg) readFoes(r encounter.Reader) error {
	habits, side, err := r.SplitTactics(l.Tactics, nil)
	if err != nil {
		return err
	}
	l.side = side
	if l.wandering, err = readBands(r, l.Wandering, habits); err != nil {
		return err
	}
	if l.foes, err = readBands(r, slices.Concat(l.Fight, l.Chase), habits); err != nil {
		return err
	}
	most := 0
	for _, b := range l.foes {
		count, _ := b.count.Max()
		if most += count; most > MaxFoes {
			return input.At(input.Errorf("a fight has at most %d foes", MaxFoes), string(l.kind))
		}
	}
	if l.kind == Chase && fastest(l.foes) == 0 {
		return input.At(input.Errorf("these foes have no movement rate; give one a move, such as {monster: ogre, move: 90}"), "chase")
	}
	return nil
}

func fastest(foes []band) (move int) {
	for _, b := range foes {
		move = max(move, b.sheet.Move)
	}
	return move
}

func readBands(r encounter.Reader, foes []Foe, habits sheet.Tactics) (bands []band, err error) {
	for _, foe := range foes {
		b := band{count: foe.Count}
		if b.count.IsZero() {
			b.count = dice.Number(1)
		}
		if most, bounded := b.count.Max(); !bounded || most > MaxFoes || most < 1 {
			return nil, foe.source.Errorf("%s is no number of foes; the most that it can come to must be from 1 to %d", b.count, MaxFoes)
		}
		member, err := foe.member(r)
		if err != nil {
			return nil, foe.source.Locate(err)
		}
		member.Name = cmp.Or(member.Name, "Foe")
		resolved, err := r.Resolve(member.Sheet, habits, nil)
		if err != nil {
			return nil, foe.source.Locate(err)
		}
		b.sheet = &resolved
		bands = append(bands, b)
	}
	return bands, nil
}

func (f Foe) member(r encounter.Reader) (encounter.Member, error) {
	if f.source.IsMap() {
		return r.DecodeMember(f.source.With([]string{"count"}, input.Value{}))
	}
	return r.DecodeMember(input.Value{}.With([]string{"monster"}, input.Scalar(f.Monster)))
}

func (l *leg) describe() string {
	foes := make([]string, len(l.foes))
	for i, b := range l.foes {
		foes[i] = b.String()
	}
	switch l.kind {
	case Travel:
		return strings.TrimSuffix("Travel, "+strconv.Itoa(l.steps)+" "+l.hex.Terrain+" to "+input.Brief(l.Travel.To), " to ")
	case Camp:
		return "Camp, " + travel.Count(l.steps, "night")
	case Dungeon:
		return "Dungeon, " + travel.Count(l.steps, "turn")
	case Fight:
		return "Fight: " + input.Brief(strings.Join(foes, ", "))
	case Chase:
		return "Chase: " + input.Brief(strings.Join(foes, ", "))
	}
	return "Town, " + l.Town.String()
}

// isHaven reports whether the party is safe at the leg's end.
func (l *leg) isHaven() bool { return l.kind == Town || l.kind == Travel && l.Travel.Haven }

// isPlace reports whether the leg says what a night there is like.
func (l *leg) isPlace() bool { return l.kind != Fight && l.kind != Chase }
