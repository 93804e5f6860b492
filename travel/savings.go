package travel

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/scarbook/scarbook/burden"
	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// Saving is a change to the party, and the journey planned again with it.
type Saving struct {
	Change  string  `json:"change"`
	Hours   float64 `json:"hours"` // that the journey would then take
	Saves   float64 `json:"saves"`
	Enables bool    `json:"enables,omitempty"` // the journey cannot be made without it
}

// whatIf plans a journey again for parties that differ a little.
type whatIf struct {
	journey  journey
	marching clock.Duration
	rest     clock.Duration // as things are, or never
}

// never is the rest that an impossible journey takes.
const never = clock.Duration(1) << 62

func (w whatIf) restOf(p *Party) clock.Duration {
	j := w.journey.with(p)
	if !j.fits() {
		return never
	}
	rest, _ := j.quickest()
	return rest
}

func (w whatIf) saving(change string, rest clock.Duration) Saving {
	if w.rest == never {
		return Saving{Change: change, Hours: hours(w.marching + rest), Enables: true}
	}
	return Saving{Change: change, Hours: hours(w.marching + rest), Saves: hours(w.rest - rest)}
}

// savings lists what a mule or a dropped item would save, most first.
func (p *Party) savings(j journey) (savings []Saving) {
	w := whatIf{journey: j}
	for _, stage := range j.route {
		w.marching += stage.Takes
	}
	if w.rest = w.restOf(p); w.rest == 0 {
		return nil
	}
	savings = slices.Concat(w.drops(p), w.sharedDrop(p), w.mule(p))
	slices.SortStableFunc(savings, func(a, b Saving) int { return cmp.Compare(a.Hours, b.Hours) })
	return savings
}

func (p *Party) copy() *Party {
	return &Party{Rules: p.Rules, Packs: p.Packs, Travellers: slices.Clone(p.Travellers)}
}

// drop leaves something that [burden.Settings.Singles] listed by the road.
func (p *Party) drop(who int, drop burden.Drop) {
	_, _ = burden.Move(&p.Travellers[who].Pack, new(burden.Pack), drop) // it is in the pack, and the ground has room
}

// drops tries each single item of those whose load makes a difference. Items of one size save the same.
func (w whatIf) drops(p *Party) (savings []Saving) {
	for i, t := range p.Travellers {
		emptied := p.copy()
		emptied.Travellers[i].Pack = burden.Pack{Fatigue: t.Pack.Fatigue}
		if w.restOf(emptied) == w.rest {
			continue
		}
		singles := p.Packs.Singles(&t.Pack)
		slices.SortStableFunc(singles, func(a, b burden.Drop) int { return a.Slots - b.Slots })
		for len(singles) > 0 {
			first, alike := singles[0], []string{}
			for ; len(singles) > 0 && singles[0].Slots == first.Slots; singles = singles[1:] {
				if name := singles[0].String(); !slices.Contains(alike, name) {
					alike = append(alike, name)
				}
			}
			lighter := p.copy()
			lighter.drop(i, first)
			if rest := w.restOf(lighter); rest < w.rest {
				savings = append(savings, w.saving(t.Name+" drops "+anyOf(alike, first.Slots), rest))
			}
		}
	}
	return savings
}

func anyOf(alike []string, slots int) string {
	const most = 3
	if len(alike) > most {
		return fmt.Sprintf("anything that fills %s", Count(slots, "slot"))
	}
	return input.List("or", alike)
}

// sharedDrop finds the fewest drops that help when several are as slow as each other, and no one drop does.
func (w whatIf) sharedDrop(p *Party) []Saving {
	const mostTried = 60
	p = p.copy()
	taken := make([][]burden.Drop, len(p.Travellers))
	for tried := range mostTried {
		who, drop, ok := w.nextToLighten(p, len(taken))
		if !ok {
			break
		}
		p.drop(who, drop)
		taken[who] = gather(taken[who], drop)
		if rest := w.restOf(p); rest < w.rest {
			if tried == 0 {
				break // one drop is enough, so it is listed already
			}
			return []Saving{w.saving("Drop "+p.describe(taken), rest)}
		}
	}
	return nil
}

// mule loads one more mule from the slowest, an item at a time, and keeps the best load that it comes across.
func (w whatIf) mule(p *Party) []Saving {
	const mule = "mule"
	p = p.copy()
	last := len(p.Travellers)
	p.Travellers = append(p.Travellers, Traveller{ID: "\x00", Sheet: &sheet.Sheet{}, Role: Role{Animal: mule}})
	taken, best, change := make([][]burden.Drop, last), w.rest, "One more mule"
	for range p.Rules.Animals[mule].Slots {
		who, drop, ok := w.nextToLighten(p, last)
		if !ok {
			break
		}
		if _, err := burden.Move(&p.Travellers[who].Pack, &p.Travellers[last].Pack, drop); err != nil || p.Own(last).Free() == 0 {
			break
		}
		taken[who] = gather(taken[who], drop)
		if rest := w.restOf(p); rest < best {
			best, change = rest, "One more mule, carrying "+p.describe(taken)
		}
	}
	if best == never {
		return nil
	}
	return []Saving{w.saving(change, best)}
}

// nextToLighten picks, from the first so many travellers, the smallest item borne by whoever could go least far without a rest.
func (w whatIf) nextToLighten(p *Party, among int) (who int, drop burden.Drop, ok bool) {
	slowest, least := -1, 0.0
	for _, b := range w.journey.with(p).bearers {
		total := 0
		for _, cost := range b.costs {
			total += cost
		}
		reach := float64(b.room-b.tired) / float64(total)
		if slices.Max(b.costs) > b.room {
			reach = -1e9
		}
		if b.who < among && (slowest < 0 || reach < least) {
			slowest, least = b.who, reach
		}
	}
	for i := range among {
		if p.Bearer(i) != slowest {
			continue
		}
		for _, single := range slices.Backward(p.Packs.Singles(&p.Travellers[i].Pack)) {
			if !ok || single.Slots < drop.Slots {
				who, drop, ok = i, single, true
			}
		}
	}
	return who, drop, ok
}

func gather(drops []burden.Drop, drop burden.Drop) []burden.Drop {
	if i := slices.IndexFunc(drops, func(d burden.Drop) bool { return d.Item == drop.Item }); i >= 0 {
		drops[i].Count, drops[i].Slots = drops[i].Count+drop.Count, drops[i].Slots+drop.Slots
		return drops
	}
	return append(drops, drop)
}

// describe lists what was taken from each: "Brann's rope and 40 coins; Ysolde's tent".
func (p *Party) describe(taken [][]burden.Drop) string {
	var sheds []Shed
	for i, drops := range taken {
		if len(drops) > 0 {
			sheds = append(sheds, Shed{Who: p.Travellers[i].ID, Name: p.Travellers[i].Name, Drops: drops})
		}
	}
	return listSheds(sheds, "")
}
