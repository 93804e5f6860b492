package sheet

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/input"
)

// Item is something in a pack.
type Item struct {
	Name  string `json:"name" doc:"What it is."`
	Slots *int   `json:"slots,omitempty" minimum:"0" maximum:"1000" doc:"The slots that one fills. Default 1."`
	Count int    `json:"count,omitempty" minimum:"1" maximum:"1000" doc:"How many. Default 1."`
}

// DecodeInput reads a bare name, or an item spelled out.
func (i *Item) DecodeInput(v input.Value) (err error) {
	if v.IsMap() {
		return input.DecodeFields(v, input.Fields(i))
	}
	i.Name, err = v.Text()
	return err
}

// UnmarshalJSON reads either shape.
func (i *Item) UnmarshalJSON(data []byte) error { return unmarshalJSON(data, i) }

// Each returns the slots that one of the item fills.
func (i Item) Each() int {
	if i.Slots == nil {
		return 1
	}
	return *i.Slots
}

// Many returns how many there are.
func (i Item) Many() int { return max(1, i.Count) }

// MaxGear is how many items a pack can list.
const MaxGear = 200

// Tidy checks an item and returns it with a name that is fit to show.
func (i Item) Tidy() (Item, error) {
	i.Name = strings.TrimSpace(input.Printable(i.Name))
	switch {
	case i.Name == "":
		return i, input.Errorf("an item needs a name")
	case utf8.RuneCountInString(i.Name) > MaxName:
		return i, input.At(input.Errorf("a name has at most %d letters", MaxName), "name")
	}
	return i, input.CheckBounds(&i)
}

func resolveGear(s *Sheet) (err error) {
	if len(s.Gear) > MaxGear {
		return input.At(input.Errorf("a pack lists at most %d items; give the like ones a count", MaxGear), "gear")
	}
	s.Gear = slices.Clone(s.Gear)
	for i, item := range s.Gear {
		if s.Gear[i], err = item.Tidy(); err != nil {
			return input.At(err, "gear", strconv.Itoa(i))
		}
	}
	return nil
}

// CheckAmount refuses dice that cannot stand for a handful of points, such as a night's healing or a river's toll.
func CheckAmount(expr dice.Expr) error {
	const most = 100
	if expr.IsZero() {
		return input.Errorf("give a number or dice")
	}
	if highest, ends := expr.Max(); expr.Min() < 0 || !ends || highest > most {
		return input.Errorf("%s must always come to between 0 and %d", input.Shorten(expr.String()), most)
	}
	return CheckPoints(expr)
}
