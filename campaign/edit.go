package campaign

import (
	"cmp"
	"maps"
	"slices"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// EditCharacter changes a creature's sheet. Its harm stays, and a foe's entry in the bestiary is left alone.
type EditCharacter struct {
	Who   Ref               `json:"who,omitempty" doc:"Whose sheet. A player's own by default."`
	Sheet *sheet.Sheet      `json:"sheet,omitempty" doc:"The whole new sheet."`
	Set   map[string]string `json:"set,omitempty" doc:"Keys of the sheet to change, each with its value as a file would give it. An empty value clears the key."`
	Role  Role              `json:"role,omitempty" enum:"character,follower" doc:"Make it a player's character or a follower. A foe joins the party."`
}

func (e EditCharacter) run(t *tx) error {
	before, err := t.own(e.Who)
	if err != nil {
		return err
	}
	if e.Role != "" && e.Role != before.Role && !t.who.Referee {
		return refuse(NotAllowed, "only the referee can change a role")
	}
	after := before
	if after.Sheet, err = e.sheet(t, before.Sheet); err != nil {
		return err
	}
	if after.Role = cmp.Or(e.Role, before.Role); after.InParty() {
		if !before.InParty() {
			after = Creature{ID: after.ID, Role: after.Role, Order: t.order(), Sheet: after.Sheet, Marks: after.Marks}
		}
		if err := t.checkPlaceInParty(after); err != nil {
			return err
		}
	} else if after.label() != before.label() {
		after.Alias = before.label() // the players go on calling it what they did
	}
	creatures.put(t, after.ID, after)
	t.setBody(after, t.refit(before, after))
	if after.InParty() && !before.InParty() {
		t.titlef("%s joins the party", after)
		t.changeSides(before)
		t.outfit(after)
		return nil
	}
	keys := changedKeys(before.Sheet, after.Sheet)
	if t.titlef("%s's sheet changed", after); !after.InParty() || len(keys) == 0 && t.who.Referee {
		t.secretf("%s", t.title)
	}
	if len(keys) > 0 {
		t.tallyf(after.ID, "Changed: %s.", input.List("and", keys))
	}
	t.unpack(after)
	return nil
}

func (e EditCharacter) sheet(t *tx, old sheet.Sheet) (sheet.Sheet, error) {
	s := old
	if e.Sheet != nil {
		s = *e.Sheet
	}
	fields, blank := input.Fields(&s), input.Fields(&sheet.Sheet{})
	for _, key := range slices.Sorted(maps.Keys(e.Set)) {
		field, err := input.FieldNamed(fields, key)
		if err != nil {
			return s, input.At(err, "set")
		}
		empty, _ := input.FieldNamed(blank, key) // the same keys
		field.CopyFrom(empty)
		if err := field.Decode(looseValue(field, e.Set[key])); err != nil {
			return s, err
		}
	}
	if !t.who.Referee {
		s.Notes = old.Notes
	}
	return t.resolve(s)
}

// looseValue reads a list or a set of keys as a file would, and anything else as it is written.
func looseValue(field input.Field, text string) input.Value {
	if text == "" {
		return input.Value{}
	}
	if value, err := input.ParseYAML("", text); err == nil && field.Type().Name() != "string" && (value.IsList() || value.IsMap()) {
		return value
	}
	return input.Scalar(text)
}

func changedKeys(before, after sheet.Sheet) []string {
	var keys []string
	was := input.Fields(&before)
	for i, field := range input.Fields(&after) {
		if !sameValue(was[i], field) && field.Key != "notes" {
			keys = append(keys, field.Key)
		}
	}
	return keys
}

// extreme is a die that always shows its lowest face, or its highest.
type extreme struct {
	high  bool
	rolls int
}

func (e *extreme) Face(sides int) int {
	const enough = 1000 // so that exploding and rerolled dice come to an end
	if e.rolls++; e.rolls > enough {
		return 1 + e.rolls%sides
	}
	if e.high {
		return sides
	}
	return 1
}

// refit moves each track that the new sheet fixes at a new number, and keeps the harm taken. What was rolled stays.
func (t *tx) refit(before, after Creature) harm.Body {
	muster := func(c Creature, high bool) harm.State {
		fighter := t.fighter(c)
		return t.rules().System.Muster(chance.Rolled{Source: &extreme{high: high}}, &fighter)
	}
	body := t.body(after.ID)
	wasLow, wasHigh, low, high := muster(before, false), muster(before, true), muster(after, false), muster(after, true)
	for track := range harm.Track(harm.MaxTracks) {
		if fixed := low.Get(track); fixed == high.Get(track) && (fixed != wasLow.Get(track) || fixed != wasHigh.Get(track)) {
			least := min(1, body.Get(track), fixed)
			body.Grow(track, fixed-body.Full.Get(track))
			body.Set(track, max(least, body.Get(track)))
		}
	}
	return body
}

// LevelUp raises a creature by a level, and rolls what that adds to its body.
type LevelUp struct {
	Who Ref `json:"who,omitempty" doc:"Who gains a level."`
}

func (l LevelUp) run(t *tx) error {
	before, err := t.own(l.Who)
	if err != nil {
		return err
	}
	c, level := before, before.Sheet.Rank()+1
	if c.Sheet.HD != nil {
		c.Sheet.HD = &sheet.HitDice{Whole: level, Modifier: c.Sheet.HD.Modifier}
	} else {
		c.Sheet.Level = &level
	}
	if level > maxLevel {
		return input.Errorf("%d is the highest level", maxLevel)
	}
	if t.titlef("%s gains a level", c); !c.InParty() {
		t.secretf("%s gains a level", c)
	}
	system, fighter, body := t.rules().System, t.fighter(c), t.body(c.ID)
	system.LevelUp(t.ask, &fighter, &body)
	if _, stated := c.Sheet.HP.Constant(); stated && !c.Sheet.HP.IsZero() {
		if points, ok := system.(harm.HitPoints); ok && body.Full.Has(points.HP()) {
			c.Sheet.HP = dice.Number(min(body.Full.Get(points.HP()), sheet.MaxPoints))
		}
	}
	creatures.put(t, c.ID, c)
	t.setBody(c, body)
	t.tallyf(c.ID, "Level %d: %s.", level, system.Draw(&c.Sheet, body).Summary)
	t.unpack(c)
	return nil
}

const maxLevel = 100

// Remove takes creatures out of the campaign.
type Remove struct {
	Who []Ref `json:"who" doc:"Characters, followers or foes."`
}

func (r Remove) run(t *tx) error {
	gone, err := t.named(r.Who)
	if err != nil {
		return err
	}
	t.titlef("Gone: %s", listed(gone))
	for _, c := range gone {
		for _, f := range t.fightsInOrder() {
			t.withdraw(f, c.ID)
		}
		t.dismiss(c)
	}
	return nil
}
