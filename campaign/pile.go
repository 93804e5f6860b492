package campaign

import (
	"cmp"
	"slices"

	"github.com/scarbook/scarbook/burden"
	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// pile is things that the party has put down. It goes when it is empty.
type pile struct {
	ID    ID          `json:"id"`
	Name  string      `json:"name"`
	Since clock.Time  `json:"since"`
	Pack  burden.Pack `json:"pack"`
}

var piles = newKind[pile]("pile")

// MaxPiles is how many piles can be started before one is cleared away.
const MaxPiles = 200

func (t *tx) findPile(ref Ref) (pile, error) {
	if p, found := piles.get(t, ID(ref)); found {
		return p, nil
	}
	all := piles.all(t)
	i, err := positionOf("pile", string(ref), all, func(p pile) string { return p.Name })
	if err != nil {
		return pile{}, err
	}
	p, _ := piles.get(t, all[i].ID)
	return p, nil
}

// pileNamed finds a pile, or starts one. With no name it is named for the time.
func (t *tx) pileNamed(name string) (pile, error) {
	now, _ := clocks.peek(t, "")
	name, err := typed("pile", name, sheet.MaxName)
	if name = cmp.Or(name, "dropped on "+now.String()); err != nil {
		return pile{}, err
	}
	if p, err := t.findPile(Ref(name)); err == nil {
		return p, nil
	}
	if len(piles.ids(t)) >= MaxPiles {
		return pile{}, input.Errorf("there are %d piles already; leave some behind for good", MaxPiles)
	}
	return pile{ID: t.newID(), Name: name, Since: now}, nil
}

// shed moves drops from a pack to a pile.
func (t *tx) shed(who ID, name string, drops []burden.Drop, pileName string) error {
	if len(drops) == 0 {
		return nil
	}
	p, err := t.pileNamed(pileName)
	pack := t.pack(who)
	drops = slices.Clone(drops)
	for i := 0; i < len(drops) && err == nil; i++ {
		drops[i], err = burden.Move(&pack, &p.Pack, drops[i])
	}
	if err != nil {
		return err
	}
	packs.put(t, who, pack)
	piles.put(t, p.ID, p)
	t.sayf("%s drops %s.", name, burden.ListDrops(drops))
	return nil
}

// Drop puts something down in a pile, from which it can be taken up again.
type Drop struct {
	Who Ref `json:"who,omitempty" doc:"Whose pack. A player's own by default."`
	Goods
	Pile string `json:"pile,omitempty" doc:"The pile's name. A new name starts a new pile. Default: the time."`
}

func (d Drop) run(t *tx) error {
	c, pack, err := t.openPack(d.Who)
	p, pileErr := t.pileNamed(d.Pile)
	if err := cmp.Or(err, pileErr); err != nil {
		return err
	}
	moved, err := d.move(&pack, &p.Pack)
	if err != nil {
		return err
	}
	t.titlef("%s drops %s (%s)", c, moved, p.Name)
	packs.put(t, c.ID, pack)
	piles.put(t, p.ID, p)
	return nil
}

// Take picks something up from a pile, or all of it if nothing is named.
type Take struct {
	Who  Ref `json:"who,omitempty" doc:"Who is to carry it. A player's own character by default."`
	Pile Ref `json:"pile,omitempty" doc:"The pile. Default: the only one."`
	Goods
}

func (k Take) run(t *tx) error {
	if all := piles.ids(t); k.Pile == "" && len(all) == 1 {
		k.Pile = all[0].Ref()
	}
	c, pack, err := t.openPack(k.Who)
	p, pileErr := t.findPile(k.Pile)
	if err := cmp.Or(err, pileErr); err != nil {
		return err
	}
	var taken []burden.Drop
	if k.Goods == (Goods{}) {
		taken = p.Pack.Everything()
		for i := 0; i < len(taken) && err == nil; i++ {
			_, err = burden.Move(&p.Pack, &pack, taken[i])
		}
	} else {
		taken = make([]burden.Drop, 1)
		taken[0], err = k.move(&p.Pack, &pack)
	}
	if err != nil {
		return err
	}
	t.titlef("%s picks up %s", c, burden.ListDrops(taken))
	packs.put(t, c.ID, pack)
	if piles.put(t, p.ID, p); p.Pack.IsEmpty() {
		piles.remove(t, p.ID)
	}
	t.peekOverflow(c)
	return nil
}

// LeavePile gives a pile up for lost.
type LeavePile struct {
	Pile Ref `json:"pile" doc:"The pile."`
}

func (l LeavePile) run(t *tx) error {
	p, err := t.findPile(l.Pile)
	if err != nil {
		return err
	}
	t.titlef("A pile is left behind (%s)", p.Name)
	t.sayf("Lost: %s.", burden.ListDrops(p.Pack.Everything()))
	piles.remove(t, p.ID)
	return nil
}
