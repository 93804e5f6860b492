package main

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/lab"
	"github.com/scarbook/scarbook/sheet"
)

// finding is a claim of the rules' authors, and what testing it showed.
type finding struct {
	Claim   string
	Verdict string
	Test    string // what was measured, and what would count as holding
	Found   string
	Table   table
	RestsOn string // which of our rulings
}

var claims = []func() finding{soakIsHPPlusThree, twistingKeepsFightsShort, sixtyHPTakesAges, armourIsBetterThanItLooks, aimingIsAChoice, fatigueKeepsDistances, piercingIsNotAlwaysBest}

// verdict judges a claim by how many of its cases hold.
func verdict(held, cases int) string {
	switch held {
	case cases:
		return "Holds"
	case 0:
		return "Fails"
	}
	return "Holds in part"
}

func one(is bool) int {
	if is {
		return 1
	}
	return 0
}

func tenths(x float64) string {
	if math.IsInf(x, 1) {
		return "never"
	}
	return strconv.FormatFloat(x, 'f', 1, 64)
}

// beats reports whether a is less than b by more than rounding error.
func beats(a, b float64) bool { return a < b-1e-9 }

func soakIsHPPlusThree() finding {
	const near, attacker = 0.1, "{weapon: spear}"
	f := finding{
		Claim:   "`soak` is close to ordinary hit points plus 3",
		Test:    fmt.Sprintf("Hits of 1d6 to fell a character, under `soak` and with a d6 of hit points a level plus 3. Close is within %.0f%%.", 100*near),
		RestsOn: "the `soak: stand` tactic, which spends dice only to stay standing",
		Table:   table{{"Level", "`soak`", "HP + 3", "The bonus that matches best"}},
	}
	levels, far, held, worst := []int{1, 2, 3, 5, topLevel}, []string{}, 0, 0.0
	for _, level := range levels {
		soak := fell("soak", attacker, fmt.Sprintf("{level: %d}", level)).hits
		withBonus := func(bonus int) float64 { return fell("hp", attacker, fmt.Sprintf("{hp: %dd6%+d}", level, bonus)).hits }
		best := 3
		for bonus := -level + 1; bonus <= 6; bonus++ {
			if math.Abs(withBonus(bonus)-soak) < math.Abs(withBonus(best)-soak) {
				best = bonus
			}
		}
		gap := math.Abs(soak/withBonus(3) - 1)
		held, worst = held+one(gap <= near), max(worst, gap)
		if gap > near {
			far = append(far, strconv.Itoa(level))
		}
		f.Table.add(strconv.Itoa(level), tenths(soak), tenths(withBonus(3)), fmt.Sprintf("%+d", best))
	}
	f.Verdict = verdict(held, len(levels))
	f.Found = fmt.Sprintf("The widest gap is %.0f%%.", 100*worst)
	if len(far) > 0 {
		f.Found = fmt.Sprintf("It is not close at level %s. %s", input.List("or", far), f.Found)
	}
	return f
}

func twistingKeepsFightsShort() finding {
	const steady = 1.25
	f := finding{
		Claim:   "Twisting the blade stops fights lengthening with level",
		Test:    fmt.Sprintf("Rounds in a duel of like fighters, whose chance to hit stays the same. Steady is at most %v times as long at level %d as at level 1.", steady, topLevel),
		RestsOn: "twisting before the victim soaks, and our two tactics for when to twist",
		Table:   table{{"`twist`", "Level 1", "3", "5", strconv.Itoa(topLevel)}},
	}
	held, growths := 0, []string{}
	for _, twist := range []string{"never", "finish", "always"} {
		row, rounds := []string{twist}, []float64{}
		for _, level := range []int{1, 3, 5, topLevel} {
			fighter := fmt.Sprintf("{level: %d, fighter: true, armor: leather, weapon: sword, tactics: {twist: %s}}", level, twist)
			rounds = append(rounds, lab.Rounds.Of(oddsOf(between("soak", fighter, fighter))))
			row = append(row, tenths(rounds[len(rounds)-1]))
		}
		growth := rounds[len(rounds)-1] / rounds[0]
		held += one(twist != "never" && growth <= steady)
		growths = append(growths, fmt.Sprintf("%.1f times with `%s`", growth, twist))
		f.Table.add(row...)
	}
	f.Verdict, f.Found = verdict(held, 2), "Duels grow "+input.List("and", growths)+"."
	return f
}

func armourIsBetterThanItLooks() finding {
	f := finding{
		Claim:   "Random locations make armour better than it looks",
		Test:    "Hits to fell someone under `locations`. A piece stops one blow, so armour looks worth what it is when every hit is on the torso. Better is more hits bought than that.",
		RestsOn: "which grades are heavy, and the death roll counting the new Maiming",
		Table:   table{{"Armour", "All on the torso", "At random"}},
	}
	hits := func(aim, armor string) float64 {
		return fell("locations", "{weapon: spear, tactics: {aim: "+aim+"}}", "{armor: "+armor+"}").hits
	}
	held, gains := 0, []string{}
	for _, armor := range []string{"none", "leather", "plate"} {
		f.Table.add(armor, tenths(hits("torso", armor)), tenths(hits("none", armor)))
		if looks, is := hits("torso", armor)-hits("torso", "none"), hits("none", armor)-hits("none", "none"); armor != "none" {
			held += one(beats(looks, is))
			gains = append(gains, fmt.Sprintf("%s buys %.1f hits where it looks to buy %.1f", armor, is, looks))
		}
	}
	f.Verdict, f.Found = verdict(held, len(gains)), "A set of "+input.List("and", gains)+"."
	return f
}

func aimingIsAChoice() finding {
	f := finding{
		Claim:   "Called shots give a real choice of where to aim",
		Test:    "The part that fells a foe in fewest attacks, aimed at every time. The choice is real if the best part changes with the foe's armour, and with the attacker's skill.",
		RestsOn: "our table of what a graze, a hit and a critical do, and an attack stat of 10 plus the bonus",
		Table:   table{{"Foe's armour", "Attack +0", "+4", "+8"}},
	}
	var bests [][]string
	wins := map[string]int{}
	for _, armor := range [][2]string{
		{"none", "none"}, {"leather", "leather"}, {"chain", "chain"}, {"plate", "plate"},
		{"plate, no helmet", "{torso: plate, weapon-arm: plate, off-arm: plate, right-leg: plate, left-leg: plate}"},
		{"a breastplate and a helmet", "{torso: plate, head: plate}"}, {"dragonscale", "dragonscale"},
	} {
		row, best := []string{armor[0]}, []string{}
		for _, attack := range []int{0, 4, 8} {
			part, fewest := bestAim(attack, armor[1])
			row, best = append(row, part+", "+tenths(fewest)), append(best, part)
			wins[part]++
		}
		f.Table.add(row...)
		bests = append(bests, best)
	}
	byArmour := slices.ContainsFunc(bests, func(best []string) bool { return !slices.Equal(best, bests[0]) })
	bySkill := slices.ContainsFunc(bests, func(best []string) bool { return len(slices.Compact(slices.Clone(best))) > 1 })
	f.Verdict = verdict(one(byArmour)+one(bySkill), 2)
	f.Found = fmt.Sprintf("%d different parts are best somewhere; the torso is in %d of %d cases.", len(wins), wins["torso"], 3*len(bests))
	return f
}

func bestAim(attack int, armor string) (best string, fewest float64) {
	fewest = math.Inf(1)
	for _, part := range []string{"torso", "weapon-arm", "off-arm", "right-leg", "head", "hand", "eyes"} {
		if attacks := fell("called", fmt.Sprintf("{attack: %d, tactics: {aim: %s}}", attack, part), "{armor: "+armor+"}").attacks; beats(attacks, fewest) {
			best, fewest = part, attacks
		}
	}
	return best, fewest
}

func piercingIsNotAlwaysBest() finding {
	f := finding{
		Claim:   "Piercing is not always best",
		Test:    "Hits to fell a foe under `qualitative` with a medium weapon in two hands. It holds if some armour, and some creature's immunity, makes another kind quicker.",
		RestsOn: "the torso's armour being the one that counts, dragonscale, how light wounds add up, and our bestiary",
		Table:   table{{"Foe", "slashing", "piercing", "bludgeoning"}},
	}
	try := func(victim string) (row []string, beaten, alone bool) {
		var hits []float64
		for _, kind := range f.Table[0][1:] {
			hits = append(hits, fell("qualitative", "{weapon: {class: medium, hands: 2, kinds: ["+kind+"]}}", victim).hits)
			row = append(row, tenths(hits[len(hits)-1]))
		}
		others := min(hits[0], hits[2])
		return row, beats(others, hits[1]), beats(hits[1], others)
	}
	cases, byArmour, clearlyBest, immune := 0, 0, 0, []string{}
	for _, armor := range []string{"none", "leather", "chain", "plate", "dragonscale"} {
		for _, shield := range []bool{false, true} {
			row, beaten, alone := try(fmt.Sprintf("{armor: %s, shield: %t}", armor, shield))
			cases, byArmour, clearlyBest = cases+1, byArmour+one(beaten), clearlyBest+one(alone)
			if !shield {
				f.Table.add(append([]string{"armour: " + armor}, row...)...)
			}
		}
	}
	for _, monster := range sheet.Bestiary() {
		if row, beaten, _ := try(fmt.Sprintf("{monster: %q}", monster.Name)); beaten {
			immune = append(immune, monster.Name)
			f.Table.add(append([]string{monster.Name}, row...)...)
		}
	}
	f.Verdict = verdict(one(byArmour > 0)+one(len(immune) > 0), 2)
	f.Found = fmt.Sprintf("Of %d kinds of armour and shield, piercing is beaten against %d and alone is best against %d. It is beaten against %d of the bestiary's %d creatures.",
		cases, byArmour, clearlyBest, len(immune), len(sheet.Bestiary()))
	return f
}
