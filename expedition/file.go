package expedition

import (
	"io"
	"strings"

	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
	"github.com/scarbook/scarbook/travel"
)

// File is the keys of an expedition file.
type File struct {
	Name string `json:"name,omitempty" doc:"What the expedition is called."`
	houserules.File
	Members []input.Value `json:"members,omitempty" doc:"The people, animals and vehicles, as in a trip file. The people fight."`
	Tactics sheet.Tactics `json:"tactics,omitempty" doc:"Those of every member that has none of its own, and retreat and engage."`
	Orders  Orders        `json:"orders" doc:"What the party does unasked."`
	Legs    []Leg         `json:"legs" doc:"What it sets out to do, in order. Home is where the last one ends."`
}

// Write writes the file as YAML.
func (f File) Write(w io.Writer) error { return input.WriteYAML(w, f, 2) }

// Leg is one part of an expedition. It gives just one of the first six keys.
type Leg struct {
	Travel  *travel.Leg `json:"travel,omitempty" doc:"Hexes of one terrain, such as 3 forest, or 4 road to Ashby (haven)."`
	Camp    int         `json:"camp,omitempty" minimum:"1" maximum:"100" doc:"Nights in camp."`
	Dungeon int         `json:"dungeon,omitempty" minimum:"1" maximum:"1000" doc:"Rolls of the encounter die."`
	Fight   []Foe       `json:"fight,omitempty" doc:"Foes to fight, such as 1d6 goblin."`
	Chase   []Foe       `json:"chase,omitempty" doc:"Foes to run from. If anyone would be caught, the party stands and fights."`
	Town    *Stay       `json:"town,omitempty" doc:"A stay in a safe haven with an armourer: 3 days, 1d4 weeks, or until healed."`

	Name      string        `json:"name,omitempty" doc:"What the results call it."`
	Wandering []Foe         `json:"wandering,omitempty" doc:"Wandering monsters. Each encounter is one of these, picked evenly."`
	OneIn     int           `json:"one_in,omitempty" minimum:"1" maximum:"1000" doc:"Wandering monsters come in one hex or night in so many. Default 6."`
	With      []string      `json:"with,omitempty" doc:"The conditions of each night here, such as wet. Default: none, or in town every comfort."`
	Treasure  bool          `json:"treasure,omitempty" doc:"The party is hauling treasure through the dungeon."`
	Surprised string        `json:"surprised,omitempty" enum:"party,foes" doc:"Who is surprised in this leg's fights."`
	Tactics   sheet.Tactics `json:"tactics,omitempty" doc:"Those of this leg's foes."`
}

// Kind is the key that says what a leg is.
type Kind string

// The kinds of leg.
const (
	Travel  Kind = "travel"
	Camp    Kind = "camp"
	Dungeon Kind = "dungeon"
	Fight   Kind = "fight"
	Chase   Kind = "chase"
	Town    Kind = "town"
)

// Kinds lists the kinds of leg.
var Kinds = []Kind{Travel, Camp, Dungeon, Fight, Chase, Town}

// Keys lists the other keys that a kind of leg can have.
func (k Kind) Keys() []string {
	switch k {
	case Travel, Camp:
		return []string{"name", "wandering", "one_in", "with", "surprised", "tactics"}
	case Dungeon:
		return []string{"name", "wandering", "one_in", "with", "treasure", "surprised", "tactics"}
	case Town:
		return []string{"name", "with"}
	}
	return []string{"name", "surprised", "tactics"}
}

// Kind returns what the leg is, or an error unless it is just one thing.
func (l Leg) Kind() (Kind, error) {
	var given []Kind
	for i, is := range []bool{l.Travel != nil, l.Camp > 0, l.Dungeon > 0, len(l.Fight) > 0, len(l.Chase) > 0, l.Town != nil} {
		if is {
			given = append(given, Kinds[i])
		}
	}
	switch len(given) {
	case 0:
		return "", input.Errorf("say what this leg is with %s, such as \"camp: 1\" or \"fight: 4 goblin\"", input.List("or", Kinds))
	case 1:
		return given[0], nil
	}
	return "", input.Errorf("this leg has %s; make each a leg of its own, starting with a dash", input.List("and", given))
}

// Stay is how long the party is in town. The zero Stay lasts until time has healed all that it can.
type Stay struct{ For clock.Span }

const untilHealed = "until healed"

func (s Stay) String() string {
	if s.For.IsZero() {
		return untilHealed
	}
	return s.For.String()
}

// MarshalText writes the stay in words.
func (s Stay) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a length of time, or "until healed".
func (s *Stay) UnmarshalText(text []byte) error {
	if *s = (Stay{}); input.Fold(string(text)) == input.Fold(untilHealed) {
		return nil
	}
	return s.For.UnmarshalText(text)
}

// Foe is some monsters of one sort: a member of an encounter, whose count may be dice.
type Foe struct {
	sheet.Sheet
	Count   dice.Expr `json:"count,omitzero" doc:"How many: a number, or dice that are rolled each time. Default 1."`
	Monster string    `json:"monster,omitempty" doc:"A name from the bestiary, or a stat block on one line, which the other keys override."`

	source input.Value
}

// DecodeInput reads a foe spelled out, or as "ogre", "4 goblins" or "1d6 goblin".
func (f *Foe) DecodeInput(v input.Value) error {
	if *f = (Foe{source: v}); v.IsMap() {
		return input.DecodeFields(v, input.Fields(f))
	}
	text, err := v.Text()
	if err != nil {
		return err
	}
	f.Monster = text
	if first, rest, found := strings.Cut(text, " "); found {
		if count, err := dice.Parse(first); err == nil {
			f.Count, f.Monster = count, strings.TrimSpace(rest)
		}
	}
	return nil
}

// MarshalJSON writes the foe as it was read.
func (f Foe) MarshalJSON() ([]byte, error) { return f.source.MarshalJSON() }

// Orders are what a party does unasked.
type Orders struct {
	TendDying    bool   `json:"tend_dying" doc:"Tend the dying after each fight. Default true."`
	RestWhen     Plight `json:"rest_when" enum:"hurt,badly-hurt,down,never" doc:"Make camp after a fight while anyone is this badly off. Default badly-hurt."`
	RestNights   int    `json:"rest_nights" minimum:"1" maximum:"365" doc:"The longest such rest. Default 1."`
	TurnBackWhen Plight `json:"turn_back_when" enum:"hurt,badly-hurt,down,death,half-out,never" doc:"Make for the nearest haven when, even after that rest, things are this bad, or a fight is lost. Default death."`
	FleeWhen     Plight `json:"flee_when" enum:"always,hurt,badly-hurt,down,death,half-out,never" doc:"Try to outrun wandering monsters when things are this bad. Default never."`
	DropGear     bool   `json:"drop_gear" doc:"Drop gear to get away in a chase. Default true."`
	MarchHours   int    `json:"march_hours" minimum:"0" maximum:"24" doc:"Camp for the night after so many hours on the road. 0 is never. Default 8."`
}

// DefaultOrders returns the orders of a file that gives none.
func DefaultOrders() Orders {
	return Orders{TendDying: true, RestWhen: BadlyHurt, RestNights: 1, TurnBackWhen: Death, FleeWhen: Never, DropGear: true, MarchHours: 8}
}

// Plight is how badly off a party is. Each includes those after it.
type Plight string

// The plights. Animals do not count.
const (
	Always    Plight = "always"
	Hurt      Plight = "hurt"       // anyone has any harm
	BadlyHurt Plight = "badly-hurt" // anyone has a serious wound, or is half way to death
	Down      Plight = "down"       // anyone cannot stand
	Death     Plight = "death"      // anyone is dead or left behind
	HalfOut   Plight = "half-out"   // half are down, dead or left behind
	Never     Plight = "never"
)
