package sheet

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/scarbook/scarbook/input"
)

// HitDice is a monster's Hit Dice: 4+1 has four whole dice and a modifier of 1, and 1/2 has none.
type HitDice struct {
	Whole    int
	Modifier int
}

// ParseHitDice reads Hit Dice as they are printed: 2, 4+1, 1-1, 1/2. Asterisks for special abilities are ignored.
func ParseHitDice(text string) (HitDice, error) {
	const most = 100
	tidy := strings.NewReplacer(" ", "", "*", "", "−", "-", "–", "-", "½", "1/2", "¼", "1/4", "0.5", "1/2").Replace(text)
	whole, modifier := tidy, "0"
	if sign := strings.IndexAny(tidy, "+-"); sign > 0 {
		whole, modifier = tidy[:sign], tidy[sign:]
	}
	if len(whole) == 3 && whole >= "1/2" && whole <= "1/9" {
		whole = "0"
	}
	count, countErr := strconv.Atoi(whole)
	extra, extraErr := strconv.Atoi(modifier)
	if countErr != nil || extraErr != nil || count < 0 {
		return HitDice{}, input.Errorf("%s is not Hit Dice; write them like 2, 4+1, 1-1 or 1/2", input.Quote(text))
	}
	if count > most || extra > most || extra < -most {
		return HitDice{}, input.Errorf("%s is past the limit of %d Hit Dice, give or take %d", input.Quote(text), most, most)
	}
	return HitDice{Whole: count, Modifier: extra}, nil
}

func (h HitDice) String() string {
	text := strconv.Itoa(h.Whole)
	if h.Whole == 0 {
		text = "1/2"
	}
	if h.Modifier != 0 {
		text += fmt.Sprintf("%+d", h.Modifier)
	}
	return text
}

// MarshalText writes the Hit Dice as they are printed.
func (h HitDice) MarshalText() ([]byte, error) { return []byte(h.String()), nil }

// UnmarshalText is [ParseHitDice].
func (h *HitDice) UnmarshalText(text []byte) (err error) {
	*h, err = ParseHitDice(string(text))
	return err
}

// UnmarshalJSON takes a number as well as text.
func (h *HitDice) UnmarshalJSON(data []byte) error { return unmarshalJSON(data, h) }

// unmarshalJSON lets JSON give a value in every shape that a file can.
func unmarshalJSON[T any](data []byte, into *T) error {
	value, err := input.ParseJSON(data)
	if err != nil {
		return err
	}
	return input.Decode(value, into)
}
