package campaign

import (
	"cmp"
	_ "embed" // the example party
	"slices"
	"sync"

	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// MaxParty is how many characters and followers a party can have.
const MaxParty = 100

// AddCharacter adds someone to the party. Hit points that the sheet leaves to dice are asked for.
type AddCharacter struct {
	Sheet sheet.Sheet `json:"sheet,omitzero" doc:"The character's sheet."`
	From  string      `json:"from,omitempty" doc:"A creature of the bestiary to copy, such as a mule. Only the sheet's name is then used."`
	Role  Role        `json:"role,omitempty" enum:"character,follower" doc:"A player's character, or a hireling or animal. Default character."`
}

func (a AddCharacter) run(t *tx) error {
	if a.From != "" {
		copied, err := t.monster(a.From)
		if err != nil {
			return input.At(err, "from")
		}
		copied.Name = cmp.Or(a.Sheet.Name, copied.Name)
		a.Sheet = copied
	}
	resolved, err := t.resolve(a.Sheet)
	if err != nil {
		return err
	}
	c := Creature{Role: cmp.Or(a.Role, Character), Sheet: resolved}
	if err := cmp.Or(t.checkPlaceInParty(c), t.checkRoomFor(1)); err != nil {
		return err
	}
	t.titlef("%s joins the party", c)
	t.stable(t.admit(c), a.From)
	return nil
}

// resolve checks a sheet and returns it complete. Its tactics may also aim at weak spots that nobody here has.
func (t *tx) resolve(s sheet.Sheet, absentSpots ...string) (sheet.Sheet, error) {
	s, err := t.rules().Resolve(s, append(t.weakSpots(), absentSpots...)...)
	if err == nil && s.Name == "" {
		err = input.At(input.Errorf("give a name"), "name")
	}
	if err == nil {
		_, err = typed("notes", s.Notes, MaxNotes)
	}
	return s, input.At(err, "sheet")
}

// weakSpots lists those of the creatures that the sender knows of, which a tactic may aim at.
func (t *tx) weakSpots() []string {
	var spots []string
	for _, c := range creatures.all(t) {
		if t.who.Runs(c.ID) {
			spots = append(spots, c.Sheet.WeakSpots...)
		}
	}
	return spots
}

// checkPlaceInParty refuses a name that is taken, since commands go by name.
func (t *tx) checkPlaceInParty(c Creature) error {
	others := slices.DeleteFunc(creatures.all(t), func(other Creature) bool { return !other.InParty() || other.ID == c.ID })
	if len(others) >= MaxParty {
		return input.Errorf("a party has at most %d members", MaxParty)
	}
	for _, other := range others {
		if input.Fold(other.nameFor(Referee)) == input.Fold(c.nameFor(Referee)) {
			return input.At(input.Errorf("the party already has someone called %s; pick another name", other), "sheet", "name")
		}
	}
	return nil
}

//go:embed example.yaml
var exampleYAML string

var exampleParty = sync.OnceValues(func() (party []AddCharacter, err error) {
	value, err := input.ParseYAML("example.yaml", exampleYAML)
	if err != nil {
		return nil, err
	}
	err = input.Decode(value, &party)
	return party, err
})

func (t *tx) addExampleParty() error {
	party, err := exampleParty()
	if err != nil {
		return err
	}
	title := t.title
	t.rolled = true
	for _, member := range party {
		if err := member.run(t); err != nil {
			return err
		}
		t.sayf("%s.", t.title)
	}
	t.title = title
	return nil
}

// Remove takes creatures out of the campaign.
type Remove struct {
	Who []Ref `json:"who" doc:"Characters, followers or foes."`
}

func (r Remove) run(t *tx) error {
	gone, err := t.named(r.Who)
	if err != nil {
		return err
	}
	t.titlef("Gone: %s", listed(gone))
	for _, c := range gone {
		for _, f := range t.fightsInOrder() {
			t.withdraw(f, c.ID)
		}
		t.dismiss(c)
	}
	return nil
}
