package campaign

import (
	"cmp"
	"strconv"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// Role is what a creature is to the party.
type Role string

// The roles.
const (
	Character Role = "character" // a player's
	Follower  Role = "follower"  // a hireling or an animal that goes with the party
	Foe       Role = "foe"       // anyone else in a fight, and gone with it
)

// Creature is who someone is. What has happened to their body is a record of its own.
type Creature struct {
	ID    ID          `json:"id"`
	Role  Role        `json:"role"`
	Order int64       `json:"order"`
	Sheet sheet.Sheet `json:"sheet"`
	Marks []Mark      `json:"marks,omitempty"`

	Fight  ID     `json:"fight,omitempty"`  // a foe's
	Number int    `json:"number,omitempty"` // among its like, for the referee
	Alias  string `json:"alias,omitempty"`  // what the players call it
	Seen   bool   `json:"seen,omitempty"`   // a foe that the players can see now
	Lurks  bool   `json:"lurks,omitempty"`  // stays hidden when its fight begins
	// SeenAs is its number among those like it that the players have seen. The only one so far has -1.
	SeenAs int   `json:"seen_as,omitempty"`
	SeenAt int64 `json:"seen_at,omitempty"` // sorts foes as they came into view
}

// Mark is a lasting change in free words, such as a grafted leg.
type Mark struct {
	ID    ID     `json:"id"`
	Place string `json:"place,omitempty"`
	Text  string `json:"text"`
}

var creatures = newKind[Creature]("creature")

// InParty reports whether the creature is a character or a follower.
func (c Creature) InParty() bool { return c.Role == Character || c.Role == Follower }

func numbered(name string, number int) string {
	if number > 0 {
		return name + " " + strconv.Itoa(number)
	}
	return name
}

// nameFor returns what a viewer calls the creature, or "" if it is hidden from them.
func (c Creature) nameFor(v Viewer) string {
	switch {
	case v.Referee || c.InParty():
		return numbered(c.Sheet.Name, c.Number)
	case c.Seen:
		return numbered(c.label(), c.SeenAs)
	}
	return ""
}

// label is the players' word for a foe.
func (c Creature) label() string { return cmp.Or(c.Alias, c.Sheet.Name) }

// String returns the creature's name as a [Text], which each viewer reads in their own way.
func (c Creature) String() string { return string(veil(c.nameFor(Referee), c.nameFor(TV))) }

func (c Creature) owner() chance.Owner { return chance.Owner(c.ID) }

// fighter returns a creature as a rule sees it.
func (t *tx) fighter(c Creature) harm.Fighter {
	return harm.Fighter{ID: c.owner(), Name: c.String(), Sheet: &c.Sheet, State: t.body(c.ID).State}
}

// admit stores a new creature, and rolls what its body needs.
func (t *tx) admit(c Creature) Creature {
	c.ID, c.Order = t.newID(), t.order()
	creatures.put(t, c.ID, c)
	t.muster(c)
	t.outfit(c)
	return c
}

// outfit gives a newcomer its pack, and a follower that is an animal its place on the road.
func (t *tx) outfit(c Creature) {
	t.unpack(c)
	if c.Role == Follower {
		t.stable(c, c.Sheet.Name)
	}
}

// MaxCreatures is how many creatures a campaign holds at once, with those of its prepared fights.
const MaxCreatures = 2000

func (t *tx) checkRoomFor(count int) error {
	if len(creatures.ids(t))+count > MaxCreatures {
		return input.Errorf("a campaign holds at most %d creatures at once; remove some, or discard a prepared fight", MaxCreatures)
	}
	return nil
}

// muster gives a creature an unharmed body.
func (t *tx) muster(c Creature) {
	fighter := t.fighter(c)
	t.setBody(c, harm.Fresh(t.rules().System.Muster(naming{t.ask, c}, &fighter)))
}

// naming says in each label whose roll it is, where the story would not.
type naming struct {
	chance.Asker
	whose Creature
}

func (n naming) Roll(roll chance.Roll) int {
	roll.Label = n.whose.String() + ": " + roll.Label
	return n.Asker.Roll(roll)
}

// departures holds when a creature last left. A command that goes through everyone reads it,
// so that undo cannot bring someone back who has missed that command.
var departures = newKind[Seq]("departure")

const (
	ofParty ID = "party"
	ofFoes  ID = "foes"
)

// dismiss removes a creature and all that is kept about it.
func (t *tx) dismiss(c Creature) {
	t.strand(c.carrier())
	if c.InParty() {
		departures.put(t, ofParty, t.seq())
	} else {
		departures.put(t, ofFoes, t.seq())
	}
	creatures.remove(t, c.ID)
	healths.remove(t, c.ID)
}
