package travel

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/scarbook/scarbook/burden"
	"github.com/scarbook/scarbook/clock"
)

// Plan is the quickest way to make a journey, or why there is none.
type Plan struct {
	Possible   bool     `json:"possible"`
	Hexes      int      `json:"hexes"`
	Miles      int      `json:"miles"`
	Hours      float64  `json:"hours"`
	MarchHours float64  `json:"march_hours"`
	RestHours  float64  `json:"rest_hours"`
	Steps      []Step   `json:"steps"`
	Holdups    []Holdup `json:"holdups"`
	Savings    []Saving `json:"savings"`
	Obstacles  []string `json:"obstacles"`
}

// Action is what the party does in a step.
type Action string

// The actions of a plan.
const (
	Marching Action = "march"
	Resting  Action = "rest"
	Staying  Action = "stay" // in a safe haven
)

// Step is a march through hexes of one terrain, or a rest.
type Step struct {
	Action  Action   `json:"action"`
	Start   float64  `json:"start"` // hours since setting out
	Hours   float64  `json:"hours"`
	Terrain string   `json:"terrain,omitempty"`
	Hexes   int      `json:"hexes,omitempty"`
	Place   string   `json:"place,omitempty"` // where a march ends
	For     []string `json:"for,omitempty"`   // who needs the whole of a rest
}

// Holdup is someone whom the party waits for.
type Holdup struct {
	Name  string  `json:"name"`
	Room  int     `json:"room"`  // for Fatigue
	Rests int     `json:"rests"` // of which they needed the whole
	Hours float64 `json:"hours"` // that those rests take
}

// Plan returns the quickest schedule of marches and rests for the party as it is loaded and seated, under the Fatigue rule.
// It counts on no luck, so it takes no 10-minute rests, and it never drives an animal past its limit.
func (p *Party) Plan(route []Stage) Plan {
	packs := *p.Packs
	packs.Rule = burden.Fatigue
	p = &Party{Rules: p.Rules, Packs: &packs, Travellers: p.Travellers}

	plan := Plan{Hexes: len(route), Miles: len(route) * p.Rules.HexMiles, Steps: []Step{}, Holdups: []Holdup{}, Savings: []Saving{}, Obstacles: []string{}}
	if len(route) == 0 {
		plan.Possible = true
		return plan
	}
	j := p.journey(route)
	barred := false
	for _, b := range j.bearers {
		if why := p.barredOn(route, b.who); why != "" {
			plan.Obstacles, barred = append(plan.Obstacles, why), true
		} else if why := p.overloaded(route, b); why != "" {
			plan.Obstacles = append(plan.Obstacles, why)
		}
	}
	if plan.Possible = len(plan.Obstacles) == 0; plan.Possible {
		halts := j.halts()
		plan.schedule(p, route, halts)
		plan.Holdups = append(plan.Holdups, p.holdups(j, halts)...)
	}
	if !barred {
		plan.Savings = append(plan.Savings, p.savings(j)...)
	}
	return plan
}

func (p *Party) barredOn(route []Stage, who int) string {
	if why := p.Barred(who, Hex{Road: true}); why != "" {
		return why + "."
	}
	offRoad := slices.IndexFunc(route, func(stage Stage) bool { return !stage.Road })
	if offRoad < 0 || p.Barred(who, route[offRoad].Hex) == "" {
		return ""
	}
	return fmt.Sprintf("%s, and hex %d is %s.", p.Barred(who, route[offRoad].Hex), offRoad+1, route[offRoad].Terrain)
}

// overloaded says why no rest lets a bearer into the dearest hex, or returns "".
func (p *Party) overloaded(route []Stage, b bearer) string {
	t, cost := &p.Travellers[b.who], slices.Max(b.costs)
	if cost <= b.room {
		return ""
	}
	at := slices.Index(b.costs, cost)
	why := fmt.Sprintf("Hex %d (%s) costs %s %d Fatigue", at+1, route[at].Terrain, t.Name, cost)
	if limit := p.Rules.Limit(t.Role); limit > 0 && cost > limit {
		return fmt.Sprintf("%s, and it takes damage past %d.", why, limit)
	}
	why = fmt.Sprintf("%s, with room for %d even when rested", why, max(0, b.room))
	if sheds := p.lighten(b.who, cost-b.room); sheds != nil {
		return fmt.Sprintf("%s. Free %s: drop %s.", why, Count(cost-b.room, "slot"), listSheds(sheds, t.ID))
	}
	return fmt.Sprintf("%s. It needs %s more, and has too little to drop.", why, Count(cost-b.room, "slot"))
}

func (plan *Plan) schedule(p *Party, route []Stage, halts []halt) {
	var now, marched, began clock.Duration
	for at, stage := range route {
		for ; len(halts) > 0 && halts[0].before == at; halts = halts[1:] {
			step := Step{Action: Resting, Start: hours(now), Hours: hours(halts[0].length)}
			if halts[0].stay {
				step.Action = Staying
			}
			for _, who := range halts[0].slow {
				step.For = append(step.For, p.Travellers[who].Name)
			}
			plan.Steps, now = append(plan.Steps, step), now+halts[0].length
		}
		if n := len(plan.Steps); n == 0 || plan.Steps[n-1].Terrain != stage.Terrain || plan.Steps[n-1].Place != "" {
			plan.Steps, began = append(plan.Steps, Step{Action: Marching, Start: hours(now), Terrain: stage.Terrain}), now
		}
		now, marched = now+stage.Takes, marched+stage.Takes
		step := &plan.Steps[len(plan.Steps)-1]
		step.Hexes, step.Hours, step.Place = step.Hexes+1, hours(now-began), stage.Place
	}
	plan.Hours, plan.MarchHours, plan.RestHours = hours(now), hours(marched), hours(now-marched)
}

// holdups lists those who call the most rest, and anyone else who is ever the only one to need a rest.
func (p *Party) holdups(j journey, halts []halt) (holdups []Holdup) {
	called := map[int]clock.Duration{}
	rests, alone, most := map[int]int{}, map[int]bool{}, clock.Duration(1)
	for _, rest := range halts {
		for _, who := range rest.slow {
			called[who], rests[who], alone[who] = called[who]+rest.length, rests[who]+1, alone[who] || len(rest.slow) == 1
			most = max(most, called[who])
		}
	}
	for _, b := range j.bearers {
		if called[b.who] == most || alone[b.who] {
			holdups = append(holdups, Holdup{Name: p.Travellers[b.who].Name, Room: b.room, Rests: rests[b.who], Hours: hours(called[b.who])})
		}
	}
	slices.SortStableFunc(holdups, func(a, b Holdup) int { return cmp.Compare(b.Hours, a.Hours) })
	return holdups
}
