package expedition

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/dustin/go-humanize"

	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/odds"
)

// Result is how an expedition turns out under one harm system. Chances are from 0 to 1, of all playings.
type Result struct {
	Name   string  `json:"name"`
	Rules  string  `json:"rules"`
	Runs   int64   `json:"runs"`
	Seed   uint64  `json:"seed"`
	Margin float64 `json:"margin"` // 95%, on a chance of a half: no chance here is less certain

	// These three add up to 1.
	Finished   float64 `json:"finished"`
	TurnedBack float64 `json:"turned_back"` // and someone got home
	Lost       float64 `json:"lost"`        // nobody did

	AllHome float64 `json:"all_home"`
	Death   float64 `json:"death"` // of anyone
	Scar    float64 `json:"scar"`  // on anyone who came home

	DaysAway float64      `json:"days_away"` // on average, when anyone came home
	Healing  Healing      `json:"healing"`
	Members  []Member     `json:"members"`
	Legs     []LegOutcome `json:"legs"` // and last, if any party turned back, the way home

	LeftOut []string `json:"left_out,omitempty"`
	Rulings []string `json:"rulings"`
}

// Member is what becomes of one person. Home, Dead and Missing add up to 1.
type Member struct {
	Name        string  `json:"name"`
	Home        float64 `json:"home"`
	Scarred     float64 `json:"scarred"` // comes home, harmed for good
	Dead        float64 `json:"dead"`
	Missing     float64 `json:"missing"`      // left behind, alive, in a lost fight
	HealingDays float64 `json:"healing_days"` // on average, when they come home
}

// Healing is the days at home until time has done all that it can for everyone, when anyone came home.
type Healing struct {
	Mean      float64 `json:"mean"`
	Median    int     `json:"median"`
	NineInTen int     `json:"nine_in_ten"` // are done by then
	Bins      []Bin   `json:"bins"`
}

// Bin is a share of the parties that came home.
type Bin struct {
	Label string  `json:"label"`
	P     float64 `json:"p"`
}

// LegOutcome is what happens on one leg.
type LegOutcome struct {
	Label   string  `json:"label"`
	Reached float64 `json:"reached"`
	// WentWrong is the chance that the expedition's first loss or its turning back comes here.
	WentWrong  float64 `json:"went_wrong"`
	TurnedBack float64 `json:"turned_back"`
	Lost       float64 `json:"lost"`   // the last of the party falls here
	Fights     float64 `json:"fights"` // on average, when it is reached
	Losses     float64 `json:"losses"` // people dead or missing, likewise
}

var rulings = []string{
	"The fallen of a lost fight are left behind: the dying die, and the down go missing. After a draw the sides part.",
	"Those who are down are carried, and pay for each hex as if they walked. Animals stay out of fights.",
	"A party that turns back makes for the nearest haven, behind or ahead, and meets only wandering monsters on the way.",
	"Healing is counted at home, with every comfort and no magic.",
}

func share(count, of int64) float64 { return float64(count) / float64(max(1, of)) }

func (o *outing) result(seed uint64) *Result {
	t := o.tally
	const minutesADay = 24 * 60
	r := &Result{
		Name: o.Name, Rules: o.Rules.Name(), Runs: t.runs, Seed: seed, Margin: odds.Margin(0.5, t.runs),
		Finished: share(t.runs-t.turnedBack-t.lost, t.runs), TurnedBack: share(t.turnedBack, t.runs), Lost: share(t.lost, t.runs),
		AllHome: share(t.allHome, t.runs), Death: share(t.death, t.runs), Scar: share(t.scar, t.runs),
		DaysAway: share(t.minutesAway, (t.runs-t.lost)*minutesADay), Healing: healingOf(t.healing, t.runs-t.lost),
		LeftOut: o.leftOut(), Rulings: slices.Concat(rulings, o.fight.Rulings()),
	}
	for i, p := range t.people {
		r.Members = append(r.Members, Member{
			Name: o.people[i].Name, Home: share(p.fates[alive], t.runs), Scarred: share(p.scarred, t.runs),
			Dead: share(p.fates[dead], t.runs), Missing: share(p.fates[missing], t.runs), HealingDays: share(p.days, p.fates[alive]),
		})
	}
	for i, l := range t.legs {
		label := "The way home"
		if i < len(o.legs) {
			label = fmt.Sprintf("%d. %s", i+1, o.legs[i].label)
		} else if l.reached == 0 {
			break
		}
		r.Legs = append(r.Legs, LegOutcome{
			Label: label, Reached: share(l.reached, t.runs), WentWrong: share(l.wentWrong, t.runs), TurnedBack: share(l.turnedBack, t.runs),
			Lost: share(l.lost, t.runs), Fights: share(l.fights, l.reached), Losses: share(l.losses, l.reached),
		})
	}
	return r
}

// leftOut lists the spells and special attacks that no fight here used.
func (o *outing) leftOut() (lines []string) {
	add := func(name string, special []string) {
		if line := name + ": " + input.List("and", special); len(special) > 0 && !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	for _, p := range o.people {
		add(p.Name, p.Sheet.Special)
	}
	for _, l := range o.legs {
		for _, b := range slices.Concat(l.foes, l.wandering) {
			add(b.sheet.Name, b.sheet.Special)
		}
		if l.kind == Dungeon && len(l.wandering) == 0 {
			add(l.label, []string{"its encounters, since it lists no wandering monsters"})
		}
	}
	return lines
}

func healingOf(byDays map[int]int64, all int64) Healing {
	ends := []int{0, 3, 7, 14, 28, 56, 84}
	labels := []string{"none", "1-3", "4-7", "8-14", "15-28", "29-56", "57-84", "85+"}
	counts := make([]int64, len(labels))
	h, last := Healing{Bins: []Bin{}}, -1
	var sum, sofar int64
	for _, days := range slices.Sorted(maps.Keys(byDays)) {
		if 2*sofar < all {
			h.Median = days
		}
		if 10*sofar < 9*all {
			h.NineInTen = days
		}
		last, _ = slices.BinarySearch(ends, days)
		counts[last] += byDays[days]
		sum, sofar = sum+int64(days)*byDays[days], sofar+byDays[days]
	}
	h.Mean = share(sum, all)
	for i, count := range counts[:last+1] {
		if count > 0 || len(h.Bins) > 0 {
			h.Bins = append(h.Bins, Bin{Label: labels[i], P: share(count, all)})
		}
	}
	return h
}

// Basis says how far the result can be trusted.
func (r *Result) Basis() string {
	return fmt.Sprintf("Played %s times with seed %d: every chance is good to ±%.1f points, 19 times in 20.", humanize.Comma(r.Runs), r.Seed, 100*r.Margin)
}

// Worst returns the leg on which it most often goes wrong, unless it never does.
func (r *Result) Worst() (LegOutcome, bool) {
	worst := slices.MaxFunc(r.Legs, func(a, b LegOutcome) int { return cmp.Compare(a.WentWrong, b.WentWrong) })
	return worst, worst.WentWrong > 0
}

// Results are those of one expedition under several harm systems.
type Results []*Result
