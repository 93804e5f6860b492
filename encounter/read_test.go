package encounter_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/scarbook/scarbook/encounter"
)

func ExampleRead() {
	e, _ := encounter.Read("tonight.yaml", strings.NewReader(`
rules: soak
sides:
  - {name: Party, members: [{name: Brann, level: 2, weapon: sword}]}
  - {name: Goblins, members: [{monster: goblin, count: 2}]}`))
	for _, member := range e.Sides[1].Members {
		fmt.Println(member.Name, member.Sheet.HD, member.Sheet.Weapon.Name)
	}
	// Output:
	// Goblin 1 1-1 spear
	// Goblin 2 1-1 spear
}

func firstSide(t *testing.T, keys string) *encounter.Encounter {
	t.Helper()
	e, err := encounter.Read("test.yaml", strings.NewReader("sides: [{"+keys+"}, {members: [{weak_spots: [Gap]}]}]"))
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func TestAMembersOwnTacticsOverrideItsSides(t *testing.T) {
	side := firstSide(t, "tactics: {Target: Focus, soak: all, retreat: 2, engage: 1}, members: [{tactics: {soak: never, aim: gap}}]").Sides[0]
	if got := fmt.Sprint(side.Members[0].Sheet.Tactics, side.Retreat, side.Engage); got != "map[aim:Gap soak:never target:focus] 2 1" {
		t.Error(got)
	}
}

func TestAMembersOwnKeysReplaceItsMonstersUnderEitherName(t *testing.T) {
	e := firstSide(t, "members: [{monster: ogre, level: 2, mass: 70, attacks: [axe, axe], armor: plate}]")
	s := e.Sides[0].Members[0].Sheet
	if got := fmt.Sprint(s.Rank(), e.Rules.Common.Frame(s), len(s.Routine()), e.Rules.Common.AC(s), s.Morale); got != "2 1d6 2 16 10" {
		t.Error(got)
	}
}

func TestEveryMemberOfASideHasANameOfItsOwnAndCopiesShareASheet(t *testing.T) {
	members := firstSide(t, "name: Mob, members: [{name: Orc, count: 2}, {name: Orc 1}, {}]").Sides[0].Members
	var names []string
	for _, member := range members {
		names = append(names, member.Name)
	}
	if got := strings.Join(names, ", "); got != "Orc 1, Orc 2, Orc 1 (2), Mob" || members[0].Sheet != members[1].Sheet {
		t.Error(got)
	}
}

func TestUnderAnotherSystemLeavesTheFirstAsItWas(t *testing.T) {
	e := firstSide(t, "members: [{}]")
	if under, err := e.Under("IP"); err != nil || under.Rules.Name() != "ip" || e.Rules.Name() != "hp" {
		t.Error(err)
	}
}
