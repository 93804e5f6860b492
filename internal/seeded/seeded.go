// Package seeded runs property tests that give the same result every time.
package seeded

import (
	"flag"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// Check tries a property on so many cases from a fixed seed, unless the command line says otherwise.
// It sets rapid's flags while it runs, so the test must not be parallel.
func Check(t *testing.T, cases int, property func(*rapid.T)) {
	t.Helper()
	set := func(name, value string) {
		if err := flag.Set(name, value); err != nil {
			t.Fatal(err)
		}
	}
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": strconv.Itoa(cases), "rapid.nofailfile": "true"} {
		if !slices.ContainsFunc(os.Args, func(arg string) bool { return strings.Contains(arg, "-"+name) }) {
			defer set(name, flag.Lookup(name).Value.String())
			set(name, value)
		}
	}
	rapid.Check(t, property)
}
