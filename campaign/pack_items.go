package campaign

import (
	"cmp"
	"fmt"

	"github.com/scarbook/scarbook/burden"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// repack stores a changed pack. The table learns only that it changed: what is in it is its owner's business.
func (t *tx) repack(c carrier, pack burden.Pack, format string, args ...any) {
	what := c.Name + " " + fmt.Sprintf(format, args...)
	t.titlef("%s", veil(what, c.Name+"'s pack changes"))
	packs.put(t, c.ID, pack)
	t.peekOverflow(c)
}

// peekOverflow tells of an overfull pack, without making the command depend on how tired its owner is.
func (t *tx) peekOverflow(c carrier) {
	reads := t.reads
	t.reads = nil
	t.tellOverflow(c.Name, t.partyOf(c).Own(0))
	t.reads = reads
}

// AddItem puts something in a pack. A full pack takes it all the same, and slows its owner.
type AddItem struct {
	Who   Ref    `json:"who,omitempty" doc:"Whose pack. A player's own by default."`
	Name  string `json:"name" doc:"What it is."`
	Slots *int   `json:"slots,omitempty" minimum:"0" maximum:"1000" doc:"The slots that one fills. Default 1."`
	Count int    `json:"count,omitempty" minimum:"1" maximum:"1000" doc:"How many. Default 1."`
}

func (a AddItem) run(t *tx) error {
	c, pack, err := t.openPack(a.Who)
	if err := cmp.Or(err, pack.Add(sheet.Item{Name: a.Name, Slots: a.Slots, Count: a.Count})); err != nil {
		return err
	}
	t.repack(c, pack, "packs %s", pack.Items[len(pack.Items)-1])
	return nil
}

// EditItem changes one item. What is left out stays as it is.
type EditItem struct {
	Who   Ref     `json:"who,omitempty" doc:"Whose pack. A player's own by default."`
	Item  ItemRef `json:"item" doc:"Its number in the pack, or its name."`
	Name  string  `json:"name,omitempty" doc:"A new name."`
	Slots *int    `json:"slots,omitempty" minimum:"0" maximum:"1000" doc:"The slots that one fills."`
	Count int     `json:"count,omitempty" minimum:"1" maximum:"1000" doc:"How many."`
}

func (e EditItem) run(t *tx) error {
	c, pack, err := t.openPack(e.Who)
	if err != nil {
		return err
	}
	item, err := e.Item.in(&pack)
	if err != nil {
		return err
	}
	changed := sheet.Item{Name: cmp.Or(e.Name, item.Name), Slots: cmp.Or(e.Slots, &item.Slots), Count: cmp.Or(e.Count, item.Count)}
	if err := pack.Change(item.ID, changed); err != nil {
		return err
	}
	t.repack(c, pack, "changes %s", item)
	return nil
}

// RemoveItem takes something out of the game: eaten, burnt, sold or lost.
type RemoveItem struct {
	Who   Ref     `json:"who,omitempty" doc:"Whose pack. A player's own by default."`
	Item  ItemRef `json:"item" doc:"Its number in the pack, or its name."`
	Count int     `json:"count,omitempty" minimum:"1" maximum:"1000" doc:"How many. Default: all of them."`
}

func (r RemoveItem) run(t *tx) error {
	c, pack, err := t.openPack(r.Who)
	if err != nil {
		return err
	}
	item, err := r.Item.in(&pack)
	if err == nil {
		item, err = pack.Take(item.ID, r.Count)
	}
	if err != nil {
		return err
	}
	t.repack(c, pack, "uses up %s", item)
	return nil
}

// Coins adds coins to a pack, or spends them.
type Coins struct {
	Who   Ref `json:"who,omitempty" doc:"Whose pack. A player's own by default."`
	Gain  int `json:"gain,omitempty" minimum:"0" maximum:"10000000" doc:"Coins gained."`
	Spend int `json:"spend,omitempty" minimum:"0" maximum:"10000000" doc:"Coins spent."`
}

func (p Coins) run(t *tx) error {
	c, pack, err := t.openPack(p.Who)
	change := p.Gain - p.Spend
	if err := cmp.Or(err, pack.Pay(change)); err != nil {
		return err
	}
	switch {
	case change == 0:
		return input.Errorf("give the coins to gain or to spend")
	case change < 0:
		t.repack(c, pack, "spends %s", burden.Drop{Count: -change})
	default:
		t.repack(c, pack, "gains %s", burden.Drop{Count: change})
	}
	return nil
}

// Goods is an item or some coins on their way from one place to another.
type Goods struct {
	Item  ItemRef `json:"item,omitempty" doc:"Its number in the pack or pile, or its name."`
	Count int     `json:"count,omitempty" minimum:"1" maximum:"1000" doc:"How many of the item. Default: all of them."`
	Coins int     `json:"coins,omitempty" minimum:"1" maximum:"10000000" doc:"Coins, in place of an item."`
}

func (g Goods) move(from, to *burden.Pack) (burden.Drop, error) {
	if g.Item == "" {
		return burden.Move(from, to, burden.Drop{Count: g.Coins})
	}
	if g.Coins > 0 {
		return burden.Drop{}, input.Errorf("give an item or coins, not both")
	}
	item, err := g.Item.in(from)
	if err != nil {
		return burden.Drop{}, err
	}
	return burden.Move(from, to, burden.Drop{Item: item.ID, Count: g.Count})
}

// Hand gives something to a companion, an animal or a vehicle.
type Hand struct {
	Who Ref `json:"who,omitempty" doc:"Who has it now. A player's own character by default."`
	Goods
	To Ref `json:"to" doc:"Who is to carry it."`
}

func (h Hand) run(t *tx) error {
	giver, from, err := t.openPack(h.Who)
	if err != nil {
		return err
	}
	taker, err := t.findCarrier(h.To)
	if err != nil {
		return input.At(err, "to")
	}
	if taker.ID == giver.ID {
		return input.At(input.Errorf("%s has it already; name someone else", giver), "to")
	}
	to := t.pack(taker.ID)
	moved, err := h.move(&from, &to)
	if err != nil {
		return err
	}
	t.titlef("%s hands %s to %s", giver, moved, taker)
	packs.put(t, giver.ID, from)
	packs.put(t, taker.ID, to)
	t.peekOverflow(taker)
	return nil
}
