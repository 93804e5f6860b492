package cli

import (
	"errors"
	"math/rand/v2"
	"strconv"

	"github.com/spf13/cobra"
)

// seed is the --seed flag.
type seed struct {
	value uint64
	given bool
}

// addSeed gives cmd a --seed flag, which starts as a fresh number short enough to type again.
func addSeed(cmd *cobra.Command) *seed {
	s := &seed{value: rand.Uint64N(1e9)}
	cmd.Flags().Var(s, "seed", "repeat a run: the same seed gives the same result")
	return s
}

func (s *seed) Set(text string) error {
	value, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return errors.New("a seed is a whole number, 0 or more")
	}
	s.value, s.given = value, true
	return nil
}

func (s *seed) String() string {
	if !s.given {
		return ""
	}
	return strconv.FormatUint(s.value, 10)
}

func (s *seed) Type() string { return "N" }
