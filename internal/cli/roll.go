package cli

import (
	"fmt"
	"io"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/internal/report"
)

const (
	maxRolls      = 1_000_000
	maxRollOutput = 100 // megabytes
)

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
		if *times < 1 || *times > maxRolls {
			return input.Errorf("-n is %d: it must be from 1 to %d", *times, maxRolls)
		}
		rolls, err := report.Roll(e, *times, seed.value, maxRollOutput)
		if err != nil {
			return err
		}
		return show(term, rolls, printRolls)
	})
	return cmd
}

func printRolls(w io.Writer, rolled report.Rolls) {
	width := 0
	for _, roll := range rolled.Rolls {
		width = max(width, len(strconv.Itoa(roll.Total)))
	}
	totals := map[int]string{} // styling is slower than rolling
	for _, roll := range rolled.Rolls {
		if totals[roll.Total] == "" {
			totals[roll.Total] = strong.Render(fmt.Sprintf("%*d", width, roll.Total))
		}
		fmt.Fprintln(w, totals[roll.Total], "=", roll.Detail)
	}
}
