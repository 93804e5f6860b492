package cli

import (
	"fmt"
	"io"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/input"
)

const (
	maxRolls      = 1_000_000
	maxRollOutput = 100 << 20
)

type rollReport struct {
	Expr  dice.Expr     `json:"expr"`
	Seed  uint64        `json:"seed"`
	Rolls []dice.Result `json:"rolls"`
}

func newRoll(term *terminal) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "roll EXPR",
		Short: "Roll dice",
		Long: "Roll dice, and show each one: ~1~ was dropped or rerolled, 6! exploded, and 8* is a success.\n\n" +
			diceNotation,
		Example: "  scarbook roll d20 + 5\n  scarbook roll 4d6kh3 -n 6\n  scarbook roll '1d8[slashing] + 2d6![fire]' --seed 7",
	}
	times := cmd.Flags().IntP("times", "n", 1, "roll `N` times")
	seed := addSeed(cmd)
	takesDice(cmd, term, func(e dice.Expr) error {
		rolls, err := rollRepeatedly(e, *times, dice.NewRand(seed.value))
		if err != nil {
			return err
		}
		return show(term, rollReport{e, seed.value, rolls}, printRolls)
	})
	return cmd
}

func rollRepeatedly(e dice.Expr, times int, source dice.Source) ([]dice.Result, error) {
	if times < 1 || times > maxRolls {
		return nil, input.Errorf("-n is %d: it must be from 1 to %d", times, maxRolls)
	}
	rolls, size := make([]dice.Result, times), 0
	for i := range rolls {
		rolls[i] = e.Roll(source)
		if size += len(rolls[i].Detail); size > maxRollOutput {
			return nil, input.Errorf("%d rolls of so many dice would print over %d MB: lower -n, or see their odds with 'scarbook dist'",
				times, maxRollOutput>>20)
		}
	}
	return rolls, nil
}

func printRolls(w io.Writer, report rollReport) {
	width := 0
	for _, roll := range report.Rolls {
		width = max(width, len(strconv.Itoa(roll.Total)))
	}
	totals := map[int]string{} // styling is slower than rolling
	for _, roll := range report.Rolls {
		if totals[roll.Total] == "" {
			totals[roll.Total] = strong.Render(fmt.Sprintf("%*d", width, roll.Total))
		}
		fmt.Fprintln(w, totals[roll.Total], "=", roll.Detail)
	}
}
