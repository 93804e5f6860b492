package burden

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// Drop is some of one item, or some coins, to leave behind.
type Drop struct {
	Item  ItemID `json:"item,omitempty"` // 0 for coins
	Name  string `json:"name"`
	Count int    `json:"count"`
	Slots int    `json:"slots"` // freed in all
}

func (d Drop) String() string {
	switch {
	case d.Item == 0 && d.Count == 1:
		return "1 coin"
	case d.Item == 0:
		return fmt.Sprintf("%d coins", d.Count)
	case d.Count > 1:
		return fmt.Sprintf("%s ×%d", d.Name, d.Count)
	}
	return d.Name
}

// ListDrops names drops in a sentence.
func ListDrops(drops []Drop) string {
	names := make([]string, len(drops))
	for i, drop := range drops {
		names[i] = drop.String()
	}
	return input.List("and", names)
}

// Singles lists the least that can be dropped of each thing in a pack so as to free a slot.
func (s *Settings) Singles(p *Pack) (singles []Drop) {
	for _, item := range p.Items {
		if item.Slots > 0 {
			singles = append(singles, item.drop(1))
		}
	}
	if p.Coins > 0 {
		singles = append(singles, s.dropCoins(p.Coins, 1))
	}
	return singles
}

func (s *Settings) dropCoins(coins, slots int) Drop {
	return Drop{Name: "coins", Count: coins - (s.coinSlots(coins)-slots)*s.CoinsPerSlot, Slots: slots}
}

// Lighten suggests what the owner of a pack should drop to free so many slots: baggage, starting from what was
// packed last; then coins; then what they fight with. Nothing goes that is not needed.
// It reports false, with everything, if that is not enough.
func (s *Settings) Lighten(owner *sheet.Sheet, p *Pack, slots int) (drops []Drop, enough bool) {
	if slots <= 0 {
		return nil, true
	}
	var baggage, arms []Item
	for _, item := range slices.Backward(p.Items) {
		if isArms(owner, item) {
			arms = append(arms, item)
		} else {
			baggage = append(baggage, item)
		}
	}
	purse := Item{Slots: 1, Count: s.coinSlots(p.Coins)}
	var taken []Item
	for _, item := range slices.Concat(baggage, []Item{purse}, arms) {
		if slots > 0 && item.Slots > 0 {
			item.Count = min(item.Count, Begun(slots, item.Slots))
			taken, slots = append(taken, item), slots-item.Count*item.Slots
		}
	}
	// A bulky item may have freed so much that smaller ones can stay after all.
	for _, item := range slices.Backward(taken) {
		kept := min(item.Count, max(0, -slots)/item.Slots)
		slots += kept * item.Slots
		switch {
		case kept == item.Count:
		case item.ID == purse.ID:
			drops = append(drops, s.dropCoins(p.Coins, item.Count-kept))
		default:
			drops = append(drops, item.drop(item.Count-kept))
		}
	}
	slices.Reverse(drops)
	return drops, slots <= 0
}

// isArms reports whether an item is named for the weapon, shield or armour on its owner's sheet.
func isArms(owner *sheet.Sheet, item Item) bool {
	words := []string{"armor"}
	for _, weapon := range owner.Routine() {
		words = append(words, weapon.Name)
	}
	for _, part := range sheet.Parts {
		words = append(words, string(owner.Wears(part)))
	}
	if owner.Shield {
		words = append(words, "shield")
	}
	name := "-" + input.Fold(item.Name) + "-"
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(name, "-"+input.Fold(word)+"-") })
}

// Move takes a drop out of one pack and puts it in another, or changes neither and says why not.
func Move(from, to *Pack, drop Drop) (moved Drop, err error) {
	giver, taker := *from, *to
	if drop.Item == 0 {
		if drop.Count < 1 {
			return drop, input.Errorf("name an item, or give a number of coins")
		}
		err = cmp.Or(giver.Pay(-drop.Count), taker.Pay(drop.Count))
	} else {
		var item Item
		if item, err = giver.Take(drop.Item, drop.Count); err == nil {
			drop = item.drop(item.Count)
			err = taker.Add(item.Gear())
		}
	}
	if err == nil && from != to {
		*from, *to = giver, taker
	}
	return drop, err
}
