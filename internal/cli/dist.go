package cli

import (
	"io"

	"github.com/spf13/cobra"

	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/internal/report"
)

func newDist(term *terminal) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "dist EXPR",
		Short:   "Show the odds of a dice roll",
		Long:    "Show the chance of each total, of at least that, and of at most that. Nothing is simulated.\n\n" + diceNotation,
		Example: "  scarbook dist 4d6kh3\n  scarbook dist 2d6 --exact\n  scarbook dist '1d6! - 1d4' --json",
	}
	exact := cmd.Flags().Bool("exact", false, "give each chance as a fraction too")
	all := cmd.Flags().Bool("all", false, "give every total its own row, however many there are")
	takesDice(cmd, term, func(e dice.Expr) error {
		dist, err := report.NewDist(e, *exact)
		if err != nil {
			return err
		}
		term.compact = true
		return show(term, dist, func(w io.Writer, r report.Dist) { printDist(w, r, *all || *exact) })
	})
	return cmd
}
