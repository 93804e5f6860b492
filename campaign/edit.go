package campaign

import (
	"cmp"
	"maps"
	"slices"

	"github.com/scarbook/scarbook/chance"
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
	return t.resolve(s, slices.Sorted(maps.Values(old.Tactics))...) // a habit outlives the monster that it aimed at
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
