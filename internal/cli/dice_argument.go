package cli

import (
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/input"
)

const diceNotation = `  3d6  d20  d%  (1d4)d6     dice
  + - * / ( )               arithmetic; x multiplies too, and / rounds down
  4d6kh3  kl  dh  dl        keep or drop the highest or lowest (1 if no number)
  {1d8,1d6}kh1              the same, among totals
  2d6ro<=2  1d6rr1          reroll once, or until it stops
  1d6!  1d10!>=9            explode: throw another die
  5d10cs>=7                 count successes
  1d8[slashing]             a label

Modifiers apply in the order written, and < and > are strict. Put quotes round anything that your shell would read.`

// takesDice makes cmd read a dice expression from its arguments, or from standard input for "-", and pass it to run.
// It parses the flags itself, because cobra would take -1d6 for one.
func takesDice(cmd *cobra.Command, term *terminal, run func(dice.Expr) error) {
	cmd.DisableFlagParsing = true
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		if err := cmd.Flags().Parse(hideMinuses(args)); err != nil {
			return cmd.FlagErrorFunc()(cmd, err)
		}
		if help, _ := cmd.Flags().GetBool("help"); help {
			return pflag.ErrHelp
		}
		return nil
	}
	cmd.RunE = func(cmd *cobra.Command, _ []string) (err error) {
		text := strings.Join(cmd.Flags().Args(), " ")
		if text == "-" {
			if text, err = input.Text("stdin", term.in, 1<<16); err != nil {
				return err
			}
		}
		e, err := dice.Parse(strings.TrimSpace(text))
		if err != nil {
			return err
		}
		return run(e)
	}
}

// hideMinuses puts a space before each argument that is negative dice rather than a flag or a flag's value.
func hideMinuses(args []string) []string {
	hidden := make([]string, len(args))
	for i, arg := range args {
		negative := len(arg) > 1 && arg[0] == '-' && strings.ContainsAny(arg[1:2], "0123456789dD({ ")
		if hidden[i] = arg; negative && (i == 0 || args[i-1] != "-n" && args[i-1] != "--times") {
			hidden[i] = " " + arg
		}
	}
	return hidden
}
