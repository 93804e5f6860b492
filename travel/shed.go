package travel

import (
	"strings"

	"github.com/scarbook/scarbook/burden"
	"github.com/scarbook/scarbook/chance"
)

// Shed is what one traveller would drop.
type Shed struct {
	Who   chance.Owner  `json:"who"`
	Name  string        `json:"name"`
	Drops []burden.Drop `json:"drops"`
}

// lighten suggests how to free a bearer's slots: from its own pack, and then from the packs of those whom it carries.
// It returns nil if they hold too little.
func (p *Party) lighten(bearer, slots int) (sheds []Shed) {
	if slots <= 0 {
		return nil
	}
	from := []int{bearer}
	for i := range p.Travellers {
		if i != bearer && p.Bearer(i) == bearer {
			from = append(from, i)
		}
	}
	for _, i := range from {
		t := &p.Travellers[i]
		drops, enough := p.Packs.Lighten(t.Sheet, &t.Pack, slots)
		if len(drops) > 0 {
			sheds = append(sheds, Shed{Who: t.ID, Name: t.Name, Drops: drops})
		}
		if enough {
			return sheds
		}
		slots -= p.Own(i).Gear()
	}
	return nil
}

// listSheds names the drops, and whose they are unless they are the subject's: "rope; Ysolde's tent".
func listSheds(sheds []Shed, subject chance.Owner) string {
	parts := make([]string, len(sheds))
	for i, shed := range sheds {
		if parts[i] = burden.ListDrops(shed.Drops); shed.Who != subject {
			parts[i] = shed.Name + "'s " + parts[i]
		}
	}
	return strings.Join(parts, "; ")
}
