package campaign

import (
	"slices"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/sheet"
	"github.com/scarbook/scarbook/travel"
)

// Rehearsal plays out what might happen to a party, again and again, by the code that runs the table.
// It is one long draft that is never committed: it keeps no log and no story, rolls every die, and overrules
// what the rules would refuse, so the untended dying die. After an error, [Rehearsal.Begin] again.
// One goroutine may use it.
type Rehearsal struct {
	// Cast lists those of the party who are alive at the start. The methods name them by position.
	Cast []Actor

	start  *Campaign
	party  []Creature  // of the cast
	roster []Creature  // the dead too
	from   harm.System // that their bodies are in, if it is not the rehearsal's
	t      tx
}

// Actor is one of a rehearsal's cast.
type Actor struct {
	Name   string
	Sheet  *sheet.Sheet
	Animal bool
}

// Gather returns a campaign of nothing but a party, whose sheets must be resolved. It is fit only to be rehearsed:
// nobody has a body until [Rehearsal.Begin] rolls one.
func Gather(rules *houserules.Rules, party []travel.Traveller) *Campaign {
	t := New(nil).look(Referee)
	rulesInForce.put(t, "", rules)
	clocks.put(t, "", dawn)
	for _, member := range party {
		id, own := ID(member.ID), *member.Sheet
		own.Name, own.Gear, own.Coins = member.Name, nil, 0
		if member.Vehicle != "" {
			vehicles.put(t, id, vehicle{ID: id, Name: own.Name, Order: t.order(), Slots: own.Slots})
		} else {
			creatures.put(t, id, Creature{ID: id, Role: Character, Order: t.order(), Sheet: own})
		}
		packs.put(t, id, member.Pack)
		wayfarers.put(t, id, wayfarer{Role: member.Role, Exhaustion: member.Pack.Exhaustion, Fatigue: member.Pack.Fatigue})
	}
	return t.commit()
}

// Travellers returns the living of the party and its vehicles, with their packs. It is for the referee alone.
func (c *Campaign) Travellers() []travel.Traveller { return c.look(Referee).caravan().Travellers }

// commit writes a draft straight into its campaign, which must be nobody else's.
func (t *tx) commit() *Campaign {
	for at, value := range t.writes {
		t.campaign.set(at, value)
	}
	return t.campaign
}

// Rehearse starts from the party as it stands, out of any fight, and under some rules. It leaves c as it is.
// Under another harm system everyone starts in the nearest state, as after [ChangeRules].
func (c *Campaign) Rehearse(rules *houserules.Rules) (*Rehearsal, error) {
	t := c.Fork().look(Referee)
	if err := t.checkKinds(rules); err != nil {
		return nil, err
	}
	for _, f := range fights.all(t) {
		t.discard(f)
	}
	for _, f := range t.lights() {
		flames.remove(t, f.ID)
	}
	r := &Rehearsal{party: t.living(), roster: t.party()}
	for _, member := range r.party {
		r.Cast = append(r.Cast, Actor{Name: member.nameFor(Referee), Sheet: &member.Sheet, Animal: !t.wayfarer(member.ID).IsPerson()})
	}
	if len(healths.ids(t)) > 0 {
		t.retime()
		if old := t.rules(); old.Name() != rules.Name() {
			r.from = old.System
		}
	}
	rulesInForce.put(t, "", rules)
	r.start = t.commit()
	r.t.writes = map[slot]record{}
	return r, nil
}

// Begin goes back to the start, and rolls whatever the party's bodies leave to dice.
func (r *Rehearsal) Begin(source dice.Source) {
	t := &r.t
	clear(t.writes)
	*t = tx{
		campaign: r.start, who: Referee, overrule: true, quiet: true, writes: t.writes, written: t.written[:0], roster: r.roster,
		ask: chance.Rolled{Source: source}, asking: asking{source: source},
	}
	for _, c := range r.party {
		if _, embodied := healths.peek(t, c.ID); !embodied {
			t.muster(c)
		} else if r.from != nil {
			t.convert(c, r.from, false)
		}
	}
}

// Do runs a command that asks nothing of other commands: not [Answer], [Undo] or [Redo].
func (r *Rehearsal) Do(command Command) error {
	err := command.run(&r.t)
	r.t.lodging = Lodging{}
	if err != nil {
		return refusalFor(Referee, err)
	}
	return nil
}

// Now returns the time in the game.
func (r *Rehearsal) Now() clock.Time { return r.t.now() }

// Pass lets some time go by, without rest.
func (r *Rehearsal) Pass(d clock.Duration) error { return r.t.pass(d, active) }

// Body returns an actor's harm.
func (r *Rehearsal) Body(actor int) harm.Body { return r.t.body(r.party[actor].ID) }

// SetBody stores what a fight has done to an actor, and starts the timers that it calls for.
func (r *Rehearsal) SetBody(actor int, body harm.Body) { r.t.setBody(r.party[actor], body) }

// Treat gives the whole party all that some means can do, if that is anything.
func (r *Rehearsal) Treat(means harm.Means) {
	for _, c := range r.party {
		if means != harm.ByCare || r.t.body(c.ID).Condition == harm.Dying {
			r.t.treatAll(c, means)
		}
	}
}

// Heal rests until time has healed all that it can, and puts in took how long each actor needed.
func (r *Rehearsal) Heal(lodging Lodging, took []clock.Duration) error {
	start, waits := r.Now(), false
	clear(took)
	r.t.awaited = func(e event) {
		took[slices.IndexFunc(r.party, func(c Creature) bool { return c.ID == e.Who })], waits = e.At.Sub(start), true
	}
	err := r.Do(Skip{Until: UntilHealed, LetDie: true, Lodging: lodging})
	if r.t.awaited = nil; !waits {
		return nil // a skip refuses to wait for nothing
	}
	return err
}
