// Package harmtest tests harm systems. [Conform] holds one to the contract that the table and the odds rely on,
// and a [Bout] plays its rules die by die.
package harmtest

import (
	"fmt"
	"testing"

	"github.com/scarbook/scarbook/harm"
)

const trials = 60

// Conform tests a system against the contract, with seeded random settings, sheets and wounds.
func Conform[S harm.System](t *testing.T, newSystem func(*harm.Common) S) {
	for _, law := range []struct {
		name  string
		check func(*trial) error
	}{
		{"the probabilities of a blow sum to 1", sumsToOne},
		{"the same answers give the same result", repeats},
		{"a blow interrupted at any question resumes", resumes},
		{"no state comes back once it is left", neverReturns},
		{"each half of a blow changes only its own fighter", keepsToItsHalf},
		{"an impact lands alike whoever swung", landsAlike},
		{"a swing heeds the victim's state only if SizesUp says so", sizesUpHonestly},
		{"a go that is not lost changes nothing", beginsQuietly},
		{"Brings keeps all that matters of the attacker", bringsEnough},
		{"Merge points change no odds", mergesSoundly},
		{"every hazard can be suffered", suffers},
		{"every timer and remedy leads toward health", heals},
	} {
		t.Run(law.name, func(t *testing.T) {
			for seed := range uint64(trials) {
				trial := newTrial(seed, func(c *harm.Common) harm.System { return newSystem(c) })
				if err := law.check(trial); err != nil {
					t.Fatalf("seed %d: %v\n%s", seed, err, trial)
				}
			}
		})
	}
}

// expect returns an error unless ok.
func expect(ok bool, format string, args ...any) error {
	if ok {
		return nil
	}
	return fmt.Errorf(format, args...)
}
