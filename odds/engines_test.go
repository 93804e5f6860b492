package odds_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/fight"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/internal/seeded"
	"github.com/scarbook/scarbook/odds"
	"github.com/scarbook/scarbook/sheet"
)

// keys writes some of the keys, each with one of its values, which are parted by "|".
func keys(t *rapid.T, options ...string) string {
	var given []string
	for _, option := range options {
		key, values, _ := strings.Cut(option, ": ")
		if value := rapid.SampledFrom(strings.Split(values, "|")).Draw(t, key); value != "" {
			given = append(given, key+": "+value)
		}
	}
	return strings.Join(given, ", ")
}

func randomMember(t *rapid.T, name string) string {
	weapon := func() string {
		return "{" + keys(t, "damage: 1d4|1d6|2d4|1d8-2|3", "class: improvised|light|medium|heavy", "hands: 1|2",
			"kinds: slashing|piercing|[slashing, piercing]|bludgeoning", "maim: |||true", "parts: |||2|3") + "}"
	}
	attacks := weapon()
	if rapid.IntRange(0, 3).Draw(t, "two attacks") == 0 {
		attacks += ", " + weapon()
	}
	rank := rapid.SampledFrom([]string{"level: 0", "level: 1", "level: 3", "hd: 1-1", "hd: 1/2", "hd: 2+1"}).Draw(t, "rank")
	tactics := keys(t, "target: |focus", "soak: |all|never", "twist: |finish|always", "shatter: |maim|never", "aim: |||head|left-leg|eyes")
	return fmt.Sprintf("{name: %s, %s, attacks: [%s], tactics: {%s}, %s}", name, rank, attacks, tactics,
		keys(t, "count: 1|1|1|2", "attack: |2|5", "hp: |3|5|1d4", "ip: |2|3", "size: ||wolf|ogre", "armor: ||leather|{torso: plate}|{head: chain}",
			"ac: |||14", "shield: ||true", "fighter: |true", "wounds: |||3|6", "mook: ||true", "immune: |||slashing", "morale: |5|9"))
}

func randomEncounter(t *rapid.T) string {
	var text strings.Builder
	text.WriteString("settings: {" + keys(t, "initiative: |listed", "first_in_6: ||1|4", "shock_goes: ||2", "morale: |true", "to_hit: |beat", "zero_hp: |down", "shield: |best",
		"light_per_serious: |0", "injuries: |one_per_blow", "attack_roll: ||tn", "death_roll: |earlier_only", "equal_ac: |miss") + "}\nsides:\n")
	for _, side := range []string{"A", "B"} {
		members := randomMember(t, side+"x")
		if rapid.Bool().Draw(t, "two members") {
			members += ", " + randomMember(t, side+"y")
		}
		fmt.Fprintf(&text, "  - {name: %s, members: [%s], tactics: {%s}, %s}\n", side, members,
			keys(t, "retreat: |||1|2", "engage: |||1|2"), keys(t, "surprised: false|false|true"))
	}
	return text.String()
}

// played plays a fight blow by blow, as the table does, and counts how it ends.
func played(f *fight.Fight, fights int) *odds.Result {
	r := &odds.Result{Fights: int64(fights), Rounds: odds.Rounds{Distribution: make([]float64, 8)}}
	for _, side := range f.Sides {
		r.Sides = append(r.Sides, odds.Side{Name: side.Name, Members: make([]odds.Member, len(side.Members))})
	}
	ask, one := chance.Seeded(7), 1/float64(fights)
	var lengths []int
	for range fights {
		result, death := f.Play(ask, fight.Audience{}), 0.0
		if result.Winner == fight.Draw {
			r.Draw += one
		} else {
			r.Sides[result.Winner].Win += one
			lengths = append(lengths, result.Rounds)
		}
		for s, bodies := range result.Bodies {
			for i, body := range bodies {
				countBody(&r.Sides[s].Members[i], f.Sides[s].Members[i].Name, body, one)
				if s == 0 && (body.Condition == harm.Dead || body.Condition == harm.Dying && result.Winner == 1) {
					death = one
				}
			}
		}
		r.Death += death
	}
	for _, rounds := range lengths {
		if r.Rounds.Mean == nil {
			r.Rounds.Mean = new(0.0)
		}
		if *r.Rounds.Mean += float64(rounds) / float64(len(lengths)); rounds < len(r.Rounds.Distribution) {
			r.Rounds.Distribution[rounds] += 1 / float64(len(lengths))
		}
	}
	return r
}

func countBody(m *odds.Member, name string, body harm.Body, one float64) {
	m.Name = name
	*[]*float64{&m.Standing, &m.Down, &m.Dying, &m.Dead}[body.Condition] += one
	if body.Scarred && body.Condition != harm.Dead {
		m.Scarred += one
	}
}

func eachSystem(t *testing.T, property func(t *rapid.T, f *fight.Fight)) {
	t.Helper()
	for _, system := range houserules.Default().Names() {
		t.Run(system, func(t *testing.T) {
			seeded.Check(t, 40, func(t *rapid.T) {
				text := randomEncounter(t)
				t.Log(text)
				property(t, parse(t, text, system))
			})
		})
	}
}

func TestPlayedExactAndSimulatedFightsAgree(t *testing.T) {
	eachSystem(t, func(t *rapid.T, f *fight.Fight) {
		simulated := compute(t, f, odds.Options{Method: odds.Simulate, Fights: 30_000})
		agree(t, simulated, compute(t, f, odds.Options{Fights: 30_000, Seed: 1}))
		agree(t, played(f, 1000), simulated)
	})
}

func TestTheEnginesAgreeFromTheMiddleOfAFight(t *testing.T) {
	eachSystem(t, func(t *rapid.T, f *fight.Fight) {
		ask := chance.Seeded(rapid.Uint64().Draw(t, "seed"))
		for s := range f.Sides {
			for i, member := range f.Sides[s].Members {
				blow := harm.Blow{Victim: harm.Fighter{Sheet: member.Sheet}}
				blow.Victim.State = f.System.Muster(ask, &blow.Victim)
				if severity := sheet.Severity(rapid.IntRange(0, 3).Draw(t, "harm")); severity > 0 {
					harm.Inflict(ask, f.System, &blow, harm.Hazard{Severity: severity})
				}
				if blow.Victim.Condition == harm.Dying && rapid.Bool().Draw(t, "got up") {
					blow.Victim.Condition = harm.Standing
				}
				if s > 0 || blow.Victim.Condition != harm.Dead { // a death before the fight is no death in it
					f.Sides[s].Members[i].State = &blow.Victim.State
				}
			}
		}
		auto := compute(t, f, odds.Options{Fights: 30_000, Seed: 1})
		agree(t, compute(t, f, odds.Options{Method: odds.Simulate, Fights: 30_000}), auto)
		agree(t, played(f, 500), auto)
	})
}
