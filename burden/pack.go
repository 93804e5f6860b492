package burden

import (
	"math"
	"slices"

	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// MaxCoins is the most that a pack or a pile can hold.
const MaxCoins = 10_000_000

// Pack is what someone carries. Its methods never write to a list of items that a copy of it shares.
// It keeps both kinds of tiredness, and only the one in force fills slots.
type Pack struct {
	Items      []Item `json:"items,omitempty"`
	Coins      int    `json:"coins,omitempty"`
	Exhaustion int    `json:"exhaustion,omitempty"`
	Fatigue    int    `json:"fatigue,omitempty"`
	// LastItem is the highest [ItemID] given out, so that none is used twice.
	LastItem ItemID `json:"last_item,omitempty"`
}

// ItemID tells an item from the others that a pack has held, even from one of the same name.
type ItemID int

// Item is one thing in a pack, or several alike.
type Item struct {
	ID    ItemID `json:"id"`
	Name  string `json:"name"`
	Slots int    `json:"slots"` // that each one fills
	Count int    `json:"count"`
}

// Gear returns the item as a sheet lists it.
func (i Item) Gear() sheet.Item { return sheet.Item{Name: i.Name, Slots: &i.Slots, Count: i.Count} }

func (i Item) String() string { return i.drop(i.Count).String() }

func (i Item) drop(count int) Drop {
	return Drop{Item: i.ID, Name: i.Name, Count: count, Slots: count * i.Slots}
}

// Packed returns the pack that a resolved sheet starts with.
func Packed(c *sheet.Sheet) Pack {
	pack := Pack{Coins: c.Coins}
	pack.Repack(c.Gear)
	return pack
}

// Repack replaces the items with those of a resolved sheet, under new ids.
func (p *Pack) Repack(gear []sheet.Item) {
	p.Items = nil
	for _, item := range gear {
		p.put(item)
	}
}

// IsEmpty reports whether there are neither items nor coins.
func (p *Pack) IsEmpty() bool { return len(p.Items) == 0 && p.Coins == 0 }

// IsSound reports whether a pack that was read from elsewhere is one that its methods could have made.
func (p *Pack) IsSound() bool {
	return len(p.Items) <= sheet.MaxGear && p.Coins <= MaxCoins && min(p.Coins, p.Exhaustion, p.Fatigue) >= 0 && max(p.Exhaustion, p.Fatigue) <= math.MaxInt32 &&
		!slices.ContainsFunc(p.Items, func(item Item) bool {
			_, err := item.Gear().Tidy()
			return err != nil || item.ID < 1 || item.ID > p.LastItem || item.Count < 1
		})
}

// Everything lists all the items and coins.
func (p *Pack) Everything() (all []Drop) {
	for _, item := range p.Items {
		all = append(all, item.drop(item.Count))
	}
	if p.Coins > 0 {
		all = append(all, Drop{Name: "coins", Count: p.Coins})
	}
	return all
}

// Gear lists the items as a sheet does.
func (p *Pack) Gear() (gear []sheet.Item) {
	for _, item := range p.Items {
		gear = append(gear, item.Gear())
	}
	return gear
}

// Add puts in an item, under a new id. A pack may be overfilled: that slows its owner.
func (p *Pack) Add(gear sheet.Item) error {
	gear, err := gear.Tidy()
	if err != nil {
		return err
	}
	if len(p.Items) >= sheet.MaxGear {
		return input.Errorf("a pack lists at most %d items; give the like ones a count", sheet.MaxGear)
	}
	p.put(gear)
	return nil
}

func (p *Pack) put(gear sheet.Item) {
	p.LastItem++
	p.Items = append(slices.Clip(p.Items), Item{ID: p.LastItem, Name: gear.Name, Slots: gear.Each(), Count: gear.Many()})
}

// Item returns the item with that id.
func (p *Pack) Item(id ItemID) (Item, error) {
	if i := p.index(id); i >= 0 {
		return p.Items[i], nil
	}
	return Item{}, input.Errorf("item %d is not in this pack; it may have been moved already", id)
}

func (p *Pack) index(id ItemID) int {
	return slices.IndexFunc(p.Items, func(item Item) bool { return item.ID == id })
}

// Change replaces an item, which keeps its id and its place.
func (p *Pack) Change(id ItemID, gear sheet.Item) error {
	gear, err := gear.Tidy()
	if err == nil {
		_, err = p.Item(id)
	}
	if err != nil {
		return err
	}
	p.Items = slices.Clone(p.Items)
	p.Items[p.index(id)] = Item{ID: id, Name: gear.Name, Slots: gear.Each(), Count: gear.Many()}
	return nil
}

// Take removes so many of an item, or all of them if count is 0, and returns what it took.
func (p *Pack) Take(id ItemID, count int) (Item, error) {
	taken, err := p.Item(id)
	if err != nil {
		return taken, err
	}
	if count < 0 || count > taken.Count {
		return taken, input.Errorf("the pack holds %d of %s, not %d", taken.Count, input.Quote(taken.Name), count)
	}
	i := p.index(id)
	p.Items = slices.Clone(p.Items)
	if count == 0 || count == taken.Count {
		p.Items = slices.Delete(p.Items, i, i+1)
		return taken, nil
	}
	p.Items[i].Count -= count
	taken.Count = count
	return taken, nil
}

// Pay adds coins, or takes them out if negative.
func (p *Pack) Pay(coins int) error {
	switch {
	case coins < -p.Coins:
		return input.Errorf("there are only %d coins", p.Coins)
	case coins > MaxCoins-p.Coins:
		return input.Errorf("a pack holds at most %d coins", MaxCoins)
	}
	p.Coins += coins
	return nil
}

// Tire adds points of the tiredness in force, or clears them if negative. Those that do not fit overflow.
func (p *Pack) Tire(rule Rule, points int) {
	switch rule {
	case Exhaustion:
		p.Exhaustion = max(0, p.Exhaustion+points)
	case Fatigue:
		p.Fatigue = max(0, p.Fatigue+points)
	}
}

// Tired returns the points of the tiredness in force.
func (p *Pack) Tired(rule Rule) int {
	switch rule {
	case Exhaustion:
		return p.Exhaustion
	case Fatigue:
		return p.Fatigue
	}
	return 0
}
