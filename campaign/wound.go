package campaign

import (
	"cmp"
	"slices"

	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// findWound returns a wound by its number. 0 is the latest.
func findWound(c Creature, body harm.Body, id harm.WoundID) (harm.Wound, error) {
	for _, w := range slices.Backward(body.Wounds) {
		if id == 0 || w.ID == id {
			return w, nil
		}
	}
	return harm.Wound{}, input.At(input.Errorf("%s has no such wound", c), "wound")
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
