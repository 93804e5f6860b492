package campaign

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"slices"

	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// whim returns dice for wording, which nobody throws. They are the same each time that a command is run again.
func (t *tx) whim(about ID) dice.Source {
	hash := fnv.New64a()
	fmt.Fprint(hash, t.digest(fmt.Sprint(t.step, about)))
	return dice.NewRand(hash.Sum64())
}

// describer returns what words the wounds of one blow.
func (t *tx) describer(victim Creature) func(harm.Wound) harm.Wound {
	if t.quiet {
		return nil
	}
	tables, source := &t.rules().Wounds, t.whim(victim.ID)
	return func(w harm.Wound) harm.Wound {
		w = tables.Describe(w, source)
		w.Description = input.Printable(w.Description)
		return w
	}
}

// findWound returns a wound by its number. 0 is the latest.
func findWound(c Creature, body harm.Body, id harm.WoundID) (harm.Wound, error) {
	for _, w := range slices.Backward(body.Wounds) {
		if id == 0 || w.ID == id {
			return w, nil
		}
	}
	return harm.Wound{}, input.At(input.Errorf("%s has no such wound", c), "wound")
}

// Describe words a wound: with a suggestion, with the oracle, or as the referee types it.
type Describe struct {
	Who    Ref          `json:"who" doc:"The creature."`
	Wound  harm.WoundID `json:"wound,omitempty" minimum:"0" doc:"The wound's number. Default: the latest."`
	Text   string       `json:"text,omitempty" doc:"The description. Leave it out to draw one, and again for another."`
	Oracle bool         `json:"oracle,omitempty" doc:"Draw two words from the oracle, to read a wound from."`
}

func (d Describe) run(t *tx) error {
	c, err := t.find(d.Who)
	text, textErr := typed("text", d.Text, MaxLine)
	if err := cmp.Or(err, textErr); err != nil {
		return err
	}
	body := t.body(c.ID)
	w, err := findWound(c, body, d.Wound)
	if err != nil {
		return err
	}
	switch tables := &t.rules().Wounds; {
	case text != "":
		w.Description = text
	case d.Oracle:
		w.Description = tables.Consult(t.whim(c.ID))
	default:
		w = tables.Describe(w, t.whim(c.ID))
	}
	t.titlef("%s's %s: %s", c, w.Title(), input.Printable(w.Description))
	body.Edit(w.ID, func(stored *harm.Wound) { *stored = w })
	t.setBody(c, body)
	return nil
}

// SetWound adds a wound to a sheet by hand, changes one, or strikes one off.
// A wound that is added or changed is story: [Hazard] and [Ruling] change what a body can do.
type SetWound struct {
	Who         Ref            `json:"who" doc:"The creature."`
	Wound       harm.WoundID   `json:"wound,omitempty" minimum:"0" doc:"The number of the wound to change. Leave it out to add one."`
	Name        string         `json:"name,omitempty" doc:"What it is called."`
	Place       string         `json:"place,omitempty" doc:"Where it is."`
	Severity    sheet.Severity `json:"severity,omitempty" doc:"Light, serious, lethal or incurable."`
	Description string         `json:"description,omitempty" doc:"What it looks like."`
	Permanent   *bool          `json:"permanent,omitempty" doc:"Time never removes it."`
	Remove      bool           `json:"remove,omitempty" doc:"Strike it off, with what it does."`
}

// maxWounds is how many wounds, and how many marks, can be added to one sheet by hand.
const maxWounds = 200

func (s SetWound) run(t *tx) error {
	c, err := t.find(s.Who)
	name, nameErr := typed("name", s.Name, sheet.MaxName)
	place, placeErr := typed("place", s.Place, sheet.MaxName)
	description, descriptionErr := typed("description", s.Description, MaxLine)
	if err := cmp.Or(err, nameErr, placeErr, descriptionErr); err != nil {
		return err
	}
	body := t.body(c.ID)
	if s.Wound == 0 && !s.Remove {
		if len(body.Wounds) >= maxWounds {
			return input.Errorf("a sheet holds at most %d wounds", maxWounds)
		}
		severity := max(s.Severity, sheet.Light)
		body.LastWound++
		body.Wounds = append(slices.Clip(body.Wounds), harm.Wound{ID: body.LastWound, Name: severity.String() + " wound", Severity: severity})
	}
	w, err := findWound(c, body, s.Wound)
	if err != nil {
		return err
	}
	t.titlef("Ruling on %s", c)
	if s.Remove {
		t.sayf("%s is struck off.", w.Title())
		t.setBody(c, t.cured(c, body, w.ID))
		return nil
	}
	w.Name, w.Place, w.Description = cmp.Or(name, w.Name), cmp.Or(placeNamed(place), w.Place), cmp.Or(description, w.Description)
	w.Severity = min(cmp.Or(s.Severity, w.Severity), sheet.Incurable)
	setIf(&w.Permanent, s.Permanent)
	body.Edit(w.ID, func(stored *harm.Wound) { *stored = w })
	t.sayf("%s", sentence(w.Title(), w.Description))
	t.warnf("This changes the sheet's words, not its tracks.")
	t.setBody(c, body)
	return nil
}

// placeNamed spells a body part as the rules do, and leaves any other place as it is.
func placeNamed(place string) string {
	part, _ := input.Find(place, sheet.PartNames)
	return cmp.Or(part, place)
}

func sentence(title, description string) string {
	if description == "" {
		return title
	}
	return title + ": " + description
}

// cured returns a body without a wound: by the harm system's own remedy, if it has one that removes just that.
func (t *tx) cured(c Creature, body harm.Body, id harm.WoundID) harm.Body {
	for _, remedy := range harm.Remedies(t.rules().System, &c.Sheet, body) {
		after := body
		remedy.Apply(&after)
		if _, err := findWound(c, after, id); err != nil && len(after.Wounds) == len(body.Wounds)-1 {
			return after
		}
	}
	t.warnf("Its tracks are as they were.")
	body.Cure(id)
	return body
}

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
