package campaign

import (
	"cmp"
	"slices"

	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/travel"
)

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
	if f, found := flames.peek(t, ID(ref)); found {
		return f, nil
	}
	lights := t.lights()
	i, err := positionOf("light", string(ref), lights, func(f flame) string { return f.Name })
	if err != nil {
		return flame{}, err
	}
	return lights[i], nil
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
	f := flame{ID: t.newID(), Kind: kind, Name: input.Capital(travel.One(kind))}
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
