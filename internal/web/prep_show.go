package web

import (
	"slices"
	"strconv"

	"github.com/a-h/templ"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/harm"
)

// prepShow lists the fights that are prepared or paused, or shows one of them.
func prepShow(p *page) (templ.Component, error) {
	at := slices.IndexFunc(p.Fights, func(f campaign.FightView) bool { return string(f.ID) == p.Query.Get("fight") })
	if at < 0 {
		return prepView(p), nil
	}
	return encounterView(p, &p.Fights[at]), nil
}

// unseenChoices offers how many foes start out of sight: any of a few, or all.
func unseenChoices(foes int) []choice {
	const few = 4
	options := []choice{{"0", "none"}}
	for n := 1; n < foes && n <= few; n++ {
		options = append(options, choice{strconv.Itoa(n), strconv.Itoa(n)})
	}
	return append(options, choice{strconv.Itoa(foes), "all"})
}

func surprising(start campaign.StartFight, side string) campaign.StartFight {
	start.Surprised = []string{side}
	return start
}

// fairCount is how many goblins a new fight offers: one fewer than the characters, who then usually win under every harm system.
func (p *page) fairCount() int {
	characters := keep(p.Party, func(c campaign.CreatureView) bool {
		return c.Role == campaign.Character && c.Condition == harm.Standing
	})
	return max(1, len(characters)-1)
}
