package travel

import (
	"fmt"

	"github.com/scarbook/scarbook/burden"
	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/dice"
)

// Fare is what a hex would cost one who bears a load.
type Fare struct {
	Who     chance.Owner `json:"who"`
	Name    string       `json:"name"`
	Fatigue int          `json:"fatigue"`
	Short   int          `json:"short,omitempty"`  // slots that it lacks
	Sheds   []Shed       `json:"sheds,omitempty"`  // that would make room
	Damage  dice.Expr    `json:"damage,omitzero"`  // that an animal would take
	Barred  string       `json:"barred,omitempty"` // why it cannot enter at any price
}

// Obstacle says why the fare cannot be paid and what would fix that, or returns "" if it can.
func (f Fare) Obstacle() string {
	switch {
	case f.Barred != "":
		return f.Barred
	case f.Short == 0:
		return ""
	case f.Sheds == nil:
		return fmt.Sprintf("%s is %s short, and has too little to drop", f.Name, Count(f.Short, "slot"))
	}
	return fmt.Sprintf("%s is %s short: drop %s", f.Name, Count(f.Short, "slot"), listSheds(f.Sheds, f.Who))
}

// Warning says what the hex would do to an animal, or returns "".
func (f Fare) Warning() string {
	if f.Damage.IsZero() {
		return ""
	}
	return fmt.Sprintf("%s would take %s damage", f.Name, f.Damage)
}

// Fares returns what a hex would cost each walker, animal and vehicle. Exactly full is allowed.
func (p *Party) Fares(hex Hex) (fares []Fare) {
	fares = make([]Fare, 0, len(p.Travellers))
	for i, load := range p.Loads() {
		if p.Bearer(i) != i {
			continue
		}
		t := &p.Travellers[i]
		fare := Fare{Who: t.ID, Name: t.Name, Barred: p.Barred(i, hex)}
		if p.Packs.Rule == burden.Fatigue {
			fare.Fatigue = p.Rules.Cost(t.Role, hex)
			fare.Short = load.Short(fare.Fatigue)
		} else {
			fare.Short = load.Short(1 - p.Packs.HaltOver) // only a halt stops the party
		}
		fare.Sheds = p.lighten(i, fare.Short)
		if limit := p.Rules.Limit(t.Role); limit > 0 {
			if past := min(fare.Fatigue, load.Tired+fare.Fatigue-limit); past > 0 {
				fare.Damage = dice.Of(past, p.Rules.StrainDie)
			}
		}
		fares = append(fares, fare)
	}
	return fares
}

// Barred says why a traveller cannot enter a hex however it is loaded, or returns "".
func (p *Party) Barred(i int, hex Hex) string {
	t := &p.Travellers[i]
	if t.Vehicle == "" {
		return ""
	}
	// Each animal does its share of the pulling, so a team can be mixed.
	const rounding = 1e-9
	pull := 0.0
	for j, animal := range p.Travellers {
		if needed := lookUp(p.Rules.Vehicles[t.Vehicle].Teams, animal.Animal); needed > 0 && p.Bearer(j) == i {
			pull += 1 / float64(needed)
		}
	}
	switch {
	case pull < 1-rounding:
		return fmt.Sprintf("%s has a short team: a %s needs %s", t.Name, t.Vehicle, p.Rules.teams(t.Vehicle))
	case !hex.Road:
		return t.Name + " cannot leave the road"
	}
	return ""
}

// Enter charges the fares. A fare that cannot be paid overflows; ask [Fare.Obstacle] first.
// Whoever calls it deals each fare's damage.
func (p *Party) Enter(fares []Fare) {
	for _, fare := range fares {
		p.Travellers[p.Index(fare.Who)].Pack.Tire(burden.Fatigue, fare.Fatigue)
	}
}

// Rest takes off the Fatigue that an unbroken rest removes: some for each whole block, or all after a stay in a haven.
func (p *Party) Rest(length clock.Duration, haven bool) {
	var sheltered clock.Duration
	if haven {
		sheltered = length
	}
	for i := range p.Travellers {
		t := &p.Travellers[i]
		t.Pack.Fatigue = p.Rules.Eased(t.Role, t.Pack.Fatigue, int(length/p.Rules.Block()), sheltered)
	}
}

// Eased returns the Fatigue that is left after so many blocks of rest, and so long in a safe haven.
func (s *Settings) Eased(r Role, fatigue, blocks int, sheltered clock.Duration) int {
	if sheltered >= s.Stay() {
		return 0
	}
	return max(0, fatigue-blocks*s.Recovery(r))
}

// RestBefore returns the least rest after which everyone could pay for a hex unhurt. It is 0 if none would do.
func (p *Party) RestBefore(hex Hex) clock.Duration {
	j := p.journey([]Stage{{Hex: hex}})
	if !j.fits() {
		return 0
	}
	rest, _ := j.quickest()
	return rest
}

var tiredOrEased = []string{"no better", "one Fatigue less"}

// Breather is a 10-minute rest: everyone with Fatigue rolls to lose a point.
func (p *Party) Breather(ask chance.Asker) {
	for i := range p.Travellers {
		if t := &p.Travellers[i]; t.Pack.Fatigue > 0 {
			t.Pack.Fatigue -= ask.Roll(chance.Roll{
				Label: t.Name + "'s breather",
				Owner: t.ID,
				Dice:  dice.Of(1, p.Rules.BreatherDie),
				Scale: chance.AtMost(1, tiredOrEased),
			})
		}
	}
}
