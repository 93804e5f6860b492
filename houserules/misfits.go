package houserules

import (
	"fmt"

	"github.com/scarbook/scarbook/burden"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/rest"
	"github.com/scarbook/scarbook/sheet"
	"github.com/scarbook/scarbook/travel"
)

// Misfits explains, in a sentence each, where the rules in force do not fit together.
// Show them when the rules are picked, so that nobody finds out in the middle of a game.
func (r *Rules) Misfits() (misfits []string) {
	title := r.System.About().Title
	points, hasHP := r.System.(harm.HitPoints)
	exhaustion, fatigue := r.Burden.Rule == burden.Exhaustion, r.Burden.Rule == burden.Fatigue
	resty := r.Rest.Rule == rest.Resty
	for _, misfit := range []struct {
		applies bool
		says    string
	}{
		{!hasHP && exhaustion, fmt.Sprintf("%q has no hit points, so a night's sleep only clears exhaustion; wounds heal on their own dates.", title)},
		{!hasHP && !exhaustion, fmt.Sprintf("%q has no hit points and this campaign has no exhaustion, so rest dice and camp conditions change nothing.", title)},
		{hasHP && resty && points.RestLevel(&sheet.Sheet{Level: new(0)}) == 0, fmt.Sprintf("Under %q a creature of level 0 has no hit points for sleep to restore.", title)},
		{!resty && r.Rest.HPCap > 0, "hp_cap limits only resty rest; classic rest stops at each character's own maximum."},
		{fatigue && r.Travel.Reading == travel.Literal, "Read literally, a riding horse takes damage from its third grassland hex, which will kill an ordinary one, and a wagon must rest two days for each hex."},
		{fatigue && !r.System.About().Terms.Damage, fmt.Sprintf("%q does not count damage, so a horse ridden past its limit takes a light hurt in that system's terms for each such hex.", title)},
	} {
		if misfit.applies {
			misfits = append(misfits, misfit.says)
		}
	}
	return misfits
}

// Sleeper returns what the rules of rest need to know of a creature and its body.
func (r *Rules) Sleeper(c *sheet.Sheet, b harm.Body) rest.Sleeper {
	who := rest.Sleeper{Level: c.Rank(), Con: c.ConBonus()}
	if points, hasHP := r.System.(harm.HitPoints); hasHP {
		who.Level = points.RestLevel(c)
		who.Heals, who.HP, who.MaxHP = who.Level > 0, b.Get(points.HP()), b.Full.Get(points.HP())
	}
	return who
}
