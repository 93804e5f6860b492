package campaign

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	"github.com/scarbook/scarbook/burden"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
	"github.com/scarbook/scarbook/travel"
)

// wayfarer is how tired someone is and how they travel. It is kept apart from their items,
// so that undoing a hex leaves a later change to the pack alone.
type wayfarer struct {
	travel.Role
	Exhaustion int `json:"exhaustion,omitempty"`
	Fatigue    int `json:"fatigue,omitempty"`
}

var (
	packs     = newKind[burden.Pack]("pack") // items and coins only
	wayfarers = newKind[wayfarer]("wayfarer")
)

// carrier is whoever or whatever has a pack: one of the party, or a vehicle.
type carrier struct {
	ID    ID
	Name  string
	Sheet sheet.Sheet
}

func (c carrier) String() string { return c.Name }

func (c Creature) carrier() carrier {
	return carrier{ID: c.ID, Name: c.nameFor(Referee), Sheet: c.Sheet}
}

func (t *tx) pack(id ID) burden.Pack {
	pack, _ := packs.get(t, id)
	return pack
}

func (t *tx) wayfarer(id ID) wayfarer {
	w, _ := wayfarers.get(t, id)
	return w
}

// unpack moves the gear and coins of a sheet into its owner's pack, which is then the only place that has them.
func (t *tx) unpack(c Creature) {
	if !c.InParty() || len(c.Sheet.Gear) == 0 && c.Sheet.Coins == 0 {
		return
	}
	pack := t.pack(c.ID)
	if len(c.Sheet.Gear) > 0 {
		pack.Repack(c.Sheet.Gear)
	}
	pack.Coins = cmp.Or(c.Sheet.Coins, pack.Coins)
	packs.put(t, c.ID, pack)
	c.Sheet.Gear, c.Sheet.Coins = nil, 0
	creatures.put(t, c.ID, c)
}

// strand leaves the pack of one who is gone in a pile, and sets down whoever it carried.
func (t *tx) strand(c carrier) {
	if pack, found := packs.peek(t, c.ID); found {
		if !pack.IsEmpty() {
			id := t.newID()
			piles.put(t, id, pile{ID: id, Name: "left by " + c.Name, Since: t.now(), Pack: t.pack(c.ID)})
		}
		packs.remove(t, c.ID)
	}
	if _, found := wayfarers.peek(t, c.ID); !found {
		return
	}
	wayfarers.remove(t, c.ID)
	for _, id := range wayfarers.ids(t) {
		if w, _ := wayfarers.peek(t, id); ID(w.Rides) == c.ID || ID(w.Pulls) == c.ID {
			w.Rides, w.Pulls = "", ""
			wayfarers.put(t, id, w)
		}
	}
}

// checkPacks refuses stored packs that no command could have left.
func (t *tx) checkPacks() error {
	all := packs.all(t)
	for _, p := range piles.all(t) {
		all = append(all, p.Pack)
	}
	for _, w := range wayfarers.all(t) {
		all = append(all, burden.Pack{Exhaustion: w.Exhaustion, Fatigue: w.Fatigue})
	}
	if slices.ContainsFunc(all, func(p burden.Pack) bool { return !p.IsSound() }) {
		return errors.New("a pack holds numbers that are out of range")
	}
	if err := t.checkKinds(t.rules()); err != nil {
		return errors.New(err.Error()) // a fault of the file, and not of a command
	}
	return nil
}

// findCarrier finds one of the party, or a vehicle. A player who names nobody means their character.
func (t *tx) findCarrier(ref Ref) (carrier, error) {
	for _, v := range vehicles.all(t) {
		if v.ID.Ref() == ref || input.Fold(v.Name) == input.Fold(string(ref)) {
			vehicles.get(t, v.ID)
			return v.carrier(), nil
		}
	}
	c, err := t.find(cmp.Or(ref, t.who.Creature.Ref()))
	if err == nil && !c.InParty() {
		err = input.Errorf("%s is not of the party", c)
	}
	return c.carrier(), err
}

// opens reports whether the sender may look in a pack and change it: their own, or an animal's or a vehicle's.
func (t *tx) opens(id ID) bool {
	w, _ := wayfarers.peek(t, id)
	return t.who.Runs(id) || !w.IsPerson()
}

// openPack is findCarrier for a pack that the sender must be allowed to change.
func (t *tx) openPack(ref Ref) (carrier, burden.Pack, error) {
	c, err := t.findCarrier(ref)
	if err == nil && !t.opens(c.ID) {
		err = refuse(NotAllowed, "%s is not your character", c)
	}
	return c, t.pack(c.ID), err
}

// ItemRef is the number of an item in its pack or pile, or its name.
type ItemRef string

// in finds the item. Of several with one name it means the first.
func (r ItemRef) in(pack *burden.Pack) (burden.Item, error) {
	if id, err := strconv.Atoi(string(r)); err == nil {
		item, err := pack.Item(burden.ItemID(id))
		if err != nil {
			return item, refuse(Stale, "%s", err)
		}
		return item, nil
	}
	i, err := positionOf("item", string(r), pack.Items, func(item burden.Item) string { return item.Name })
	if err != nil {
		return burden.Item{}, err
	}
	return pack.Items[i], nil
}
