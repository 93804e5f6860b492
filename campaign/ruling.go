package campaign

import (
	"cmp"
	"slices"

	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/handout"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// Ruling sets a track or a condition by hand. It warns of what looks wrong, and does it all the same.
type Ruling struct {
	Who       Ref    `json:"who" doc:"The creature."`
	Track     string `json:"track,omitempty" doc:"One of the harm system's numbers, such as HP or left-leg."`
	Value     string `json:"value,omitempty" doc:"What to set the track to: a number, or one of its words."`
	By        int    `json:"by,omitempty" minimum:"-10000" maximum:"10000" doc:"What to add to the track, in place of a value."`
	Full      bool   `json:"full,omitempty" doc:"Set what the track is when unharmed, and move its present value with it."`
	Condition string `json:"condition,omitempty" enum:"standing,down,dying,dead" doc:"The new condition."`
	Scarred   *bool  `json:"scarred,omitempty" doc:"Harmed for good, or not."`
	Why       string `json:"why,omitempty" doc:"A reason, for the log."`
}

func (r Ruling) run(t *tx) error {
	c, err := t.find(r.Who)
	why, whyErr := typed("why", r.Why, MaxLine)
	if err := cmp.Or(err, whyErr); err != nil {
		return err
	}
	if r.Track == "" && r.Condition == "" && r.Scarred == nil {
		return input.Errorf("give a track and its value, a condition, or scarred")
	}
	body := t.body(c.ID)
	if t.titlef("Ruling on %s", c); !c.InParty() && r.Condition == "" {
		t.secretf("Ruling on %s", c)
	}
	if r.Track != "" {
		if err := r.setTrack(t, c, &body); err != nil {
			return err
		}
	}
	if r.Condition != "" {
		if body.Condition == harm.Dead && r.Condition != harm.Dead.String() {
			t.warnf("%s was dead. Its tracks are as they were; set those too.", c)
		}
		if err := body.Condition.UnmarshalText([]byte(r.Condition)); err != nil {
			return err
		}
		body.Tended = body.Tended && body.Condition == harm.Down
		t.sayf("%s is %s.", c, body.Condition)
	}
	if setIf(&body.Scarred, r.Scarred); r.Scarred != nil {
		t.tallyf(c.ID, "%s is %s.", c, handout.Either(body.Scarred, "scarred", "not scarred"))
	}
	if why != "" {
		t.tallyf(c.ID, "%s", why)
	}
	t.setBody(c, body)
	return nil
}

func (r Ruling) setTrack(t *tx, c Creature, body *harm.Body) error {
	tracks := t.rules().System.About().Tracks
	i, err := positionOf("track", r.Track, tracks, func(track harm.TrackInfo) string { return track.Name })
	if err != nil {
		return err
	}
	info := tracks[i]
	name := sheet.SpokenPlace(info.Name)
	was, full := body.Get(info.Track), body.Full.Get(info.Track)
	if r.Full {
		was, name = full, "Full "+name
	}
	value, err := r.value(info, was)
	if err != nil {
		return input.At(err, "value")
	}
	if r.Full {
		body.Grow(info.Track, value-was)
	} else {
		body.Set(info.Track, value)
	}
	if value != was {
		body.Remove(func(w harm.Wound) bool { return w.Place == info.Name }) // it told of the old value
	}
	t.tallyf(c.ID, "%s: %s, was %s.", name, TrackView{Value: value, Words: info.Words}, TrackView{Value: was, Words: info.Words})
	switch {
	case value < 0:
		t.warnf("%s is below 0.", name)
	case !r.Full && full > 0 && value > full:
		t.warnf("%s is above its full %d.", name, full)
	case full > 0 && value == 0 && r.Condition == "":
		t.warnf("%s is at 0, and %s is still %s.", name, c, body.Condition)
	}
	return nil
}

func (r Ruling) value(info harm.TrackInfo, was int) (int, error) {
	if (r.Value == "") == (r.By == 0) {
		return 0, input.Errorf("give either a value or how much to change it by")
	}
	number := struct {
		N int `json:"value" minimum:"-10000" maximum:"10000"`
	}{min(max(was+r.By, -sheet.MaxPoints), sheet.MaxPoints)}
	if r.Value != "" {
		err := input.Fields(&number)[0].Decode(input.Scalar(r.Value))
		if err != nil && len(info.Words) > 0 {
			word, err := input.OneOf("value", r.Value, info.Words)
			return slices.Index(info.Words, word), err
		}
		if err != nil {
			return 0, err
		}
	}
	if len(info.Words) > 0 && (number.N < 0 || number.N >= len(info.Words)) {
		return 0, input.Errorf("%s can only be %s", info.Name, input.List("or", info.Words))
	}
	return number.N, nil
}

// SetTimer says by hand how long one of a creature's timers has left.
type SetTimer struct {
	Who   Ref        `json:"who" doc:"The creature."`
	Timer string     `json:"timer" doc:"The timer's key."`
	Left  clock.Span `json:"left" doc:"The time from now, such as 3 days."`
}

func (s SetTimer) run(t *tx) error {
	c, err := t.find(s.Who)
	if err != nil {
		return err
	}
	h := t.health(c.ID)
	i, err := positionOf("timer", s.Timer, h.Timers, func(r timer) string { return r.Key })
	if err != nil {
		return err
	}
	if s.Left.IsZero() {
		return input.At(input.Errorf("give a length of time, such as 3 days"), "left")
	}
	t.titlef("Ruling on %s", c)
	h.Timers = slices.Clone(h.Timers)
	r := &h.Timers[i]
	r.Since, r.Length, r.Owed = t.now(), t.length(s.Left), clock.Span{}
	t.tallyf(c.ID, "%s: %s in %s.", c, r.Label, r.Length)
	healths.put(t, c.ID, h)
	return nil
}
