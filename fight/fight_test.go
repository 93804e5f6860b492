package fight_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/encounter"
	"github.com/scarbook/scarbook/fight"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/harm/harmtest"
)

func ExampleFight_Play() {
	e, _ := encounter.Read("example", strings.NewReader(`
sides:
  - {name: Dragon, members: [{monster: dragon}]}
  - {name: Rats, members: [{monster: giant rat, count: 3}]}`))
	result := e.Fight().Play(chance.Seeded(1), fight.Audience{})
	fmt.Println(e.Sides[result.Winner].Name, result.Bodies[1][0].Condition)
	// Output: Dragon dead
}

// play runs a fight of side A against side B over a script of dice. It returns who struck whom, and how it ended.
// A frail fighter dies of any hit, and every hit does 1 damage.
func play(t *testing.T, settings, a, b, script string) string {
	t.Helper()
	text := fmt.Sprintf("{%s, sides: [{name: A, %s}, {name: B, %s}]}", settings, a, b)
	e, err := encounter.Read("test", strings.NewReader(strings.ReplaceAll(text, "frail", "hp: 1, weapon: {damage: 1}")))
	if err != nil {
		t.Fatal(err)
	}
	var told []string
	audience := fight.Audience{Story: &chance.Story{}, After: func(b *harm.Blow) {
		told = append(told, strings.ReplaceAll(b.Attacker.Name+">"+b.Victim.Name, " ", ""))
	}}
	var result fight.Result
	(&harmtest.Bout{T: t}).Play(script, func(ask chance.Asker) { result = e.Fight().Play(ask, audience) })
	end := fmt.Sprintf("%s in %d", []string{"draw", "A", "B"}[result.Winner+1], result.Rounds)
	if result.Fled {
		end += ", fled"
	}
	told = append(told, end)
	for _, impasse := range result.Impasses {
		told = append(told, impasse.String())
	}
	return strings.Join(told, " ")
}

func TestHowAFightGoes(t *testing.T) {
	const (
		rolled, listed, morale = "rules: hp", "settings: {initiative: listed}", "settings: {initiative: listed, morale: true}"
		one, three             = "members: [{frail}]", "members: [{frail, count: 3}]"
		slayer                 = "tactics: {target: focus}, members: [{hp: 1, attacks: [{damage: 1}, {damage: 1}, {damage: 1}, {damage: 1}]}]"
	)
	for _, c := range []struct{ rule, settings, a, b, script, want string }{
		{"initiative is an even chance each round", rolled, one, one, "4, miss, miss, 3, hit", "B>A A>B A>B A in 2"},
		{"a free go is no round", rolled, "surprised: true, " + one, one, "hit", "B>A B in 0"},
		{"if both are surprised neither has a free go", listed, "surprised: true, " + one, "surprised: true, " + one, "hit", "A>B A in 1"},
		{"members act in listed order, and the fallen do not", listed, one, three, "2, hit, miss, hit", "A>B2 B1>A B3>A B in 1"},
		{"each attack picks afresh, and the fight ends at once", listed, slayer, three, "hit, hit, hit", "A>B1 A>B2 A>B3 A in 1"},
		{"in a corridor only the first so many fight", listed, one, "tactics: {engage: 1}, " + three, "hit, miss, miss, hit", "A>B1 B2>A A>B2 B2>A B in 2"},
		{"a side retreats once so many are out", listed, slayer, "tactics: {retreat: 2}, " + three, "hit, hit", "A>B1 A>B2 A in 1, fled"},
		{"morale is off unless it is set", listed, slayer, "members: [{frail, count: 2, morale: 2}]", "hit, hit", "A>B1 A>B2 A in 1"},
		{"a side with no score never checks", morale, slayer, three, "hit, hit, hit", "A>B1 A>B2 A>B3 A in 1"},
		{"morale is checked at the first casualty and at half", morale, slayer, "members: [{frail, count: 5, morale: 7}]", "hit, 7, hit, hit, 8", "A>B1 A>B2 A>B3 A in 1, fled"},
		{"a group can roll other dice", "settings: {initiative: listed, morale: true, morale_dice: d20}", slayer, "members: [{frail, count: 2, morale: 12}]", "hit, 20", "A>B1 A in 1, fled"},
		{
			"a group can check at other times", "settings: {initiative: listed, morale: true, morale_casualty: 0, morale_percent: 75}", slayer,
			"members: [{frail, count: 5, morale: 7}]", "hit, hit, hit, hit, 8", "A>B1 A>B2 A>B3 A>B4 A in 1, fled",
		},
		{"it is checked once if both fall together", morale, slayer, "members: [{frail, count: 2, morale: 7}]", "hit, 7, hit", "A>B1 A>B2 A in 1"},
		{
			"the lowest score among those standing counts", morale, slayer,
			"members: [{frail, name: X, morale: 2}, {frail, name: Y, morale: 9}, {frail, name: Z, morale: 6}]", "hit, 6, hit, 7", "A>X A>Y A in 1, fled",
		},
		{
			"shock costs every attack of one go", "rules: ip, " + listed, "members: [{frail, ip: 1}]", "members: [{hp: 0, ip: 5, attacks: [axe, axe]}]",
			"hit, fail, miss, 20 20, 8", "A>B A>B B>A B in 2",
		},
		{
			"the surprised cannot soak in the free go", "rules: soak", "members: [{weapon: {damage: 4}}]", "surprised: true, members: [{level: 9}]",
			"hit", "A>B A in 0",
		},
		{
			"a fight is drawn once no more harm is possible", "rules: qualitative, " + listed,
			"tactics: {target: focus}, members: [{weapon: pike, immune: [bludgeoning]}]", "members: [{name: X}, {name: Y, immune: [piercing]}, {name: Z}]",
			"hit, miss, miss",
			"A>X Y>A Z>A draw in 1 A cannot hurt Y: immune to piercing. Y cannot hurt A: immune to bludgeoning. Z cannot hurt A: immune to bludgeoning.",
		},
		{
			"if light wounds never add up a shield defeats a sword", "rules: qualitative, settings: {light_per_serious: 0}",
			"members: [{weapon: axe, shield: true}]", "members: [{weapon: axe, shield: true}]", "",
			"draw in 0 A cannot hurt B: serious slashing, shield −1, and light wounds never add up. B cannot hurt A: serious slashing, shield −1, and light wounds never add up.",
		},
	} {
		t.Run(c.rule, func(t *testing.T) {
			if got := play(t, c.settings, c.a, c.b, c.script); got != c.want {
				t.Errorf("got  %s\nwant %s", got, c.want)
			}
		})
	}
}
