package travel_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/internal/seeded"
	"github.com/scarbook/scarbook/sheet"
	"github.com/scarbook/scarbook/travel"
)

func stages(p *travel.Party, text string) []travel.Stage {
	route, err := travel.ParseRoute(text)
	if err != nil {
		panic(err)
	}
	stages, err := p.Rules.Stages(route)
	if err != nil {
		panic(err)
	}
	return stages
}

func ExampleParty_Plan() {
	p := party(travel.ByPace, one("Brann", travel.Role{}, sheet.Sheet{Slots: 12}))
	for _, step := range p.Plan(stages(p, "3 forest, swamp to the tower")).Steps {
		fmt.Println(step.Hours, step)
	}
	// Output:
	// 8 March 3 hexes of forest
	// 4 Rest, for Brann
	// 4 March 1 hex of swamp, to the tower
}

func clone(p *travel.Party) *travel.Party {
	return &travel.Party{Rules: p.Rules, Packs: p.Packs, Travellers: slices.Clone(p.Travellers)}
}

// enter plays a hex as the table would, and reports whether it was paid for with nobody hurt.
func enter(p *travel.Party, hex travel.Hex) bool {
	fares := p.Fares(hex)
	p.Enter(fares)
	return !slices.ContainsFunc(fares, func(f travel.Fare) bool { return f.Obstacle()+f.Warning() != "" })
}

// bruteForce tries every rest before every hex, by the rules that the table plays. It returns -1 if none gets through.
func bruteForce(p *travel.Party, route []travel.Stage, inHaven bool, known map[string]clock.Duration) clock.Duration {
	if len(route) == 0 {
		return 0
	}
	key := fmt.Sprint(len(route), p.Loads())
	if best, ok := known[key]; ok {
		return best
	}
	best := clock.Duration(-1)
	for length, tired := clock.Duration(0), true; tired; length += p.Rules.Block() {
		rested := clone(p)
		rested.Rest(length, inHaven)
		tired = slices.ContainsFunc(rested.Travellers, func(t travel.Traveller) bool { return t.Pack.Fatigue > 0 })
		if enter(rested, route[0].Hex) {
			if rest := bruteForce(rested, route[1:], route[0].Haven, known); rest >= 0 && (best < 0 || length+route[0].Takes+rest < best) {
				best = length + route[0].Takes + rest
			}
		}
	}
	known[key] = best
	return best
}

func anyParty(t *rapid.T) (*travel.Party, []travel.Stage) {
	p := party(rapid.SampledFrom([]travel.Reading{travel.ByPace, travel.Literal}).Draw(t, "mounts"))
	p.Rules.HavenDays = 1 // so that a stay can beat resting, even on a short route
	for i, kind := range rapid.SliceOfN(rapid.SampledFrom([]string{"", "", "mule", "camel", "riding horse", "draft horse"}), 1, 3).Draw(t, "kinds") {
		member := one(fmt.Sprint("t", i), travel.Role{Animal: kind}, sheet.Sheet{Con: new(4), Coins: 100 * rapid.IntRange(0, 9).Draw(t, "load")})
		member.Pack.Fatigue = rapid.IntRange(0, 14).Draw(t, "fatigue")
		p.Travellers = append(p.Travellers, member)
	}
	legs := rapid.SliceOfN(rapid.SampledFrom([]string{"road", "trail", "desert", "swamp", "swamp (haven)", "forest (haven)"}), 1, 6).Draw(t, "route")
	return p, stages(p, strings.Join(legs, ","))
}

func TestThePlanCanBePlayedAndNoScheduleIsQuicker(t *testing.T) {
	seeded.Check(t, 300, func(t *rapid.T) {
		p, route := anyParty(t)
		plan, best := p.Plan(route), bruteForce(p, route, false, map[string]clock.Duration{})
		if plan.Possible != (best >= 0) || plan.Possible && travel.Length(plan.Hours) != best {
			t.Fatalf("brute force takes %v, and the plan is %+v", best, plan)
		}
		for _, step := range plan.Steps {
			if step.Action != travel.Marching {
				p.Rest(travel.Length(step.Hours), step.Action == travel.Staying)
			}
			for range step.Hexes {
				if !enter(p, route[0].Hex) {
					t.Fatalf("%v cannot be paid for", step)
				}
				route = route[1:]
			}
		}
		if plan.Possible && len(route) > 0 {
			t.Fatalf("the plan stops %d hexes short", len(route))
		}
	})
}

func TestAWeekInAHavenIsTakenWhenItBeatsResting(t *testing.T) {
	p := party(travel.Literal, hitched("wagon", "draft horse", "draft horse")...)
	plan := p.Plan(stages(p, "4 road (haven), 4 road"))
	if plan.RestHours != 7*24 || plan.Steps[1].Action != travel.Staying {
		t.Errorf("got %+v", plan)
	}
}

func TestSavings(t *testing.T) {
	laden := func(name string, gear ...sheet.Item) travel.Traveller {
		return one(name, travel.Role{}, sheet.Sheet{Gear: gear})
	}
	for title, c := range map[string]struct {
		p           *travel.Party
		route, want string
	}{
		"two who are equally slow must both drop something": {
			party(travel.ByPace, laden("Ann", sheet.Item{Name: "rope", Count: 2}), laden("Bo", sheet.Item{Name: "pole", Count: 2})), "5 road",
			"Drop Ann's rope; Bo's pole: saves 2h|One more mule, carrying Ann's rope; Bo's pole: saves 2h|",
		},
		"a drop can make a trip possible": {
			party(travel.ByPace, laden("Ann", sheet.Item{Name: "idol", Slots: new(6)})), "swamp",
			"Ann drops idol: makes it possible, in 4h|One more mule, carrying Ann's idol: makes it possible, in 4h|",
		},
		"a mule is no use to those who carry nothing": {party(travel.ByPace, laden("Ann")), "9 road", "One more mule: saves nothing|"},
	} {
		var got strings.Builder
		for _, saving := range c.p.Plan(stages(c.p, c.route)).Savings {
			fmt.Fprintf(&got, "%s: %s|", saving.Change, saving.Outcome())
		}
		if got.String() != c.want {
			t.Errorf("%s: got %s", title, &got)
		}
	}
}

func BenchmarkPlan200HexesFor12(b *testing.B) {
	p := party(travel.ByPace, animal("mule"), animal("camel"))
	for i := range 10 {
		gear := []sheet.Item{{Name: "armour", Slots: new(1 + i%3)}, {Name: "sword"}, {Name: "torch", Count: 2}}
		p.Travellers = append(p.Travellers, one(fmt.Sprint("t", i), travel.Role{}, sheet.Sheet{Con: new(3 + i%4), Gear: gear, Coins: 80}))
	}
	route := stages(p, strings.Repeat("8 road (haven), 5 forest, 4 desert, 3 mountains,", 10))
	for b.Loop() {
		if !p.Plan(route).Possible {
			b.Fatal("the trip cannot be made")
		}
	}
}
