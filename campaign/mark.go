package campaign

import (
	"cmp"
	"slices"

	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// SetMark notes a lasting change to any part in free words, such as a grafted leg, or takes such a note away.
type SetMark struct {
	Who      Ref    `json:"who" doc:"The creature."`
	Place    string `json:"place,omitempty" doc:"A body part, or any other place."`
	Text     string `json:"text,omitempty" doc:"What it is like now."`
	Restores bool   `json:"restores,omitempty" doc:"It replaces what was there, so the wounds on that place are gone."`
	Remove   ID     `json:"remove,omitempty" doc:"A mark to take away."`
}

func (s SetMark) run(t *tx) error {
	c, err := t.find(s.Who)
	place, placeErr := typed("place", s.Place, sheet.MaxName)
	text, textErr := typed("text", s.Text, MaxLine)
	if err := cmp.Or(err, placeErr, textErr); err != nil {
		return err
	}
	place = placeNamed(place)
	kept := slices.DeleteFunc(slices.Clone(c.Marks), func(m Mark) bool { return m.ID == s.Remove })
	switch {
	case s.Remove != "" && len(kept) == len(c.Marks):
		return refuse(Stale, "%s has no such mark", c)
	case s.Remove == "" && text == "":
		return input.At(input.Errorf("say what the change is"), "text")
	case text == "":
		t.titlef("A mark is gone from %s", c)
	case len(kept) >= maxWounds:
		return input.Errorf("a sheet holds at most %d marks", maxWounds)
	default:
		kept = append(kept, Mark{ID: t.newID(), Place: place, Text: text})
		t.titlef("%s is changed: %s", c, kept[len(kept)-1])
	}
	if c.Marks = kept; !c.InParty() {
		t.secretf("%s", t.title)
	}
	creatures.put(t, c.ID, c)
	if s.Restores && place != "" {
		t.restore(c, place)
	}
	return nil
}

func (m Mark) String() string {
	if m.Place == "" {
		return m.Text
	}
	return m.Text + " (" + sheet.SpokenPlace(m.Place) + ")"
}

// restore makes one place on a body whole.
func (t *tx) restore(c Creature, place string) {
	body := t.body(c.ID)
	for _, w := range body.Wounds {
		if w.Place == place {
			body = t.cured(c, body, w.ID)
			t.sayf("%s is gone.", w.Title())
		}
	}
	for _, info := range t.rules().System.About().Tracks {
		if info.Name == place {
			body.Set(info.Track, body.Full.Get(info.Track))
		}
	}
	t.setBody(c, body)
}
