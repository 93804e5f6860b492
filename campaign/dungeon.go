package campaign

import (
	"cmp"
	"slices"

	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/dungeon"
	"github.com/scarbook/scarbook/input"
)

// DungeonTurn rolls the encounter die, when the party moves to another place, lingers or makes noise.
type DungeonTurn struct {
	Treasure *bool `json:"treasure,omitempty" doc:"The party is hauling treasure. Default: as at the last turn."`
}

// delve is what the dungeon remembers.
type delve struct {
	Treasure bool `json:"treasure,omitempty"`
}

var delves = newKind[delve]("delve")

// delvers returns what the encounter die needs to know, and who is in heavy armour.
func (t *tx) delvers(treasure bool) (party dungeon.Party, noisy []string) {
	rules := t.rules()
	for c := range t.eachLiving {
		if rules.Dungeon.Noisy(&rules.Common.Tables, &c.Sheet) {
			noisy = append(noisy, c.String())
		}
	}
	return dungeon.Party{Noisy: len(noisy) > 0, Treasure: treasure, Burden: rules.Burden.Rule}, noisy
}

func (d DungeonTurn) run(t *tx) error {
	_, err := d.spend(t)
	return err
}

// spend reports whether the turn brought an encounter.
func (d DungeonTurn) spend(t *tx) (encounter bool, err error) {
	t.titlef("A dungeon turn")
	if d.Treasure != nil {
		delves.put(t, "", delve{Treasure: *d.Treasure})
	}
	// Refuse before any die is thrown, if even one turn cannot pass.
	oneTurn := t.rules().Time.Of(1, clock.Turn)
	if err := t.pass(oneTurn, active); err != nil {
		return false, err
	}
	party, _ := t.delvers(delves.one(t).Treasure)
	turn := t.rules().Dungeon.Turn(t.ask, party)
	brings := turn.Face.Name
	if turn.Encounter && !turn.Face.Encounter {
		brings += ", and an encounter"
	}
	t.titlef("A dungeon turn%s", veil(": "+brings, " passes"))
	if kind, found := input.Find(turn.Face.PutsOut, t.rules().Dungeon.LightNames()); found {
		t.gutter(kind)
	}
	for c := range t.eachLiving {
		if t.wayfarer(c.ID).IsPerson() && turn.Tired > 0 {
			t.tire(c.carrier(), turn.Tired)
		}
	}
	if !turn.Rested {
		return turn.Encounter, nil
	}
	t.sayf("The party rests for a turn.")
	return turn.Encounter, t.pass(oneTurn, active)
}

// flame is a torch or a lantern. One that has gone out stays listed, to be lit again or put away.
type flame struct {
	ID    ID         `json:"id"`
	Kind  string     `json:"kind"`
	Name  string     `json:"name"` // "Pell's torch"
	Until clock.Time `json:"until"`
	Out   bool       `json:"out,omitempty"`
}

var flames = newKind[flame]("light")

// MaxLights is how many lights can be listed at once.
const MaxLights = 100

// lights lists those that burn, the first to go out first, and then the others.
func (t *tx) lights() []flame {
	var lit, out []flame
	for _, f := range flames.all(t) {
		if f.Out {
			out = append(out, f)
		} else {
			lit = append(lit, f)
		}
	}
	slices.SortStableFunc(lit, func(a, b flame) int { return cmp.Compare(a.Until, b.Until) })
	return append(lit, out...)
}

func (t *tx) lightEvents() (events []event) {
	for _, f := range t.lights() {
		if !f.Out {
			events = append(events, event{At: f.Until, Label: f.Name + " goes out", Fire: func() { t.snuff(f) }})
		}
	}
	return events
}

func (t *tx) snuff(f flame) {
	f.Out, f.Until = true, t.now()
	flames.put(t, f.ID, f)
	t.sayf("%s goes out (%s).", f.Name, t.now())
	if !slices.ContainsFunc(t.lights(), func(other flame) bool { return !other.Out }) {
		t.sayf("The party has no light.")
	}
}

// gutter puts out the light of a kind that has burned longest.
func (t *tx) gutter(kind string) {
	lights := t.lights()
	if i := slices.IndexFunc(lights, func(f flame) bool { return f.Kind == kind && !f.Out }); i >= 0 {
		t.snuff(lights[i])
	} else {
		t.warnf("No %s is burning.", kind)
	}
}

func (t *tx) findLight(ref Ref) (flame, error) {
	lights := t.lights()
	var names []string
	for _, f := range lights {
		if names = append(names, f.Name); f.ID.Ref() == ref {
			return f, nil
		}
	}
	name, err := input.OneOf("light", string(ref), names)
	if err != nil {
		return flame{}, input.At(err, "light")
	}
	return lights[slices.Index(names, name)], nil
}

// Light lights a torch or a lantern, which burns down with the clock.
type Light struct {
	Kind  string `json:"kind,omitempty" doc:"From the table of lights. Default: the shortest-lived, a torch."`
	Who   Ref    `json:"who,omitempty" doc:"Who holds it."`
	Again Ref    `json:"again,omitempty" doc:"A light that is listed already, to replace or refill."`
}

func (l Light) run(t *tx) error {
	f, err := l.flame(t)
	if err != nil {
		return err
	}
	f.Out, f.Until = false, t.now().Add(t.rules().Dungeon.Lasts(f.Kind, t.rules().Time))
	t.titlef("%s is lit", f.Name)
	t.sayf("It will last until %s.", f.Until)
	flames.put(t, f.ID, f)
	return nil
}

func (l Light) flame(t *tx) (flame, error) {
	if l.Again != "" {
		return t.findLight(l.Again)
	}
	kinds := t.rules().Dungeon.LightNames()
	kind, err := input.OneOf("light", cmp.Or(l.Kind, kinds[0]), kinds)
	if err != nil {
		return flame{}, input.At(err, "kind")
	}
	f := flame{ID: t.newID(), Kind: kind, Name: "A " + kind}
	if l.Who != "" {
		holder, err := t.findCarrier(l.Who)
		if err != nil {
			return f, err
		}
		f.Name = holder.Name + "'s " + kind
	}
	lights := t.lights()
	if i := slices.IndexFunc(lights, func(old flame) bool { return old.Out && old.Name == f.Name }); i >= 0 {
		return lights[i], nil
	}
	if len(lights) >= MaxLights {
		return f, input.Errorf("%d lights are listed already; put some out", MaxLights)
	}
	return f, nil
}

// PutOut puts a light out and takes it off the list.
type PutOut struct {
	Light Ref `json:"light" doc:"Such as Pell's torch."`
}

func (p PutOut) run(t *tx) error {
	f, err := t.findLight(p.Light)
	if err == nil {
		t.titlef("%s is put away", f.Name)
		flames.remove(t, f.ID)
	}
	return err
}
