package web

import (
	"slices"

	"github.com/scarbook/scarbook/campaign"
)

// seats lists where someone can go: what a person can ride, or what an animal can pull.
func (p *page) seats(of campaign.PackView) []choice {
	if of.IsPerson() {
		return orBlank("Walks", packChoices(p.mounts()))
	}
	return orBlank("Is led", packChoices(keep(p.Vehicles, func(v campaign.PackView) bool { return p.Rules.Travel.CanPull(of.Animal, v.Vehicle) })))
}

func seatCommand(who campaign.PackView, seat string) campaign.Command {
	if who.IsPerson() {
		return campaign.Ride{Who: who.ID.Ref(), On: campaign.Ref(seat)}
	}
	return campaign.Hitch{Who: who.ID.Ref(), To: campaign.Ref(seat)}
}

// mounts lists the animals and the vehicles.
func (p *page) mounts() []campaign.PackView {
	return slices.DeleteFunc(p.packs(), campaign.PackView.IsPerson)
}

func isAnimal(pack campaign.PackView) bool { return pack.Animal != "" }

// canBeMount reports whether a pack is a follower's, and so perhaps an animal's.
func (p *page) canBeMount(pack campaign.PackView) bool {
	return slices.ContainsFunc(p.Party, func(c campaign.CreatureView) bool { return c.ID == pack.ID && c.Role == campaign.Follower })
}

func animalChoices(p *page) []choice {
	return append([]choice{{campaign.NoAnimal, "a person"}}, choices(p.Rules.Travel.AnimalNames())...)
}
