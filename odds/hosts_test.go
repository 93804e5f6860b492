package odds_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/odds"
)

// host writes a side of so many different sheets, each better than the last.
func host(name, tactics string, sheets int) string {
	members := make([]string, sheets)
	for i := range members {
		members[i] = fmt.Sprintf("{name: %s%c, level: 1, attack: %d, hp: %d, save: %d, weapon: spear}", name, 'a'+i, i*8/sheets, 1+i*8/sheets, i)
	}
	return fmt.Sprintf("  - {name: %s, tactics: {%s}, members: [%s]}\n", name, tactics, strings.Join(members, ", "))
}

func TestALongLineClosesUpAsItDoesAtTheTable(t *testing.T) {
	for _, tactics := range []string{"", "target: focus", "engage: 10", "engage: 3, target: focus, retreat: 12"} {
		t.Run("tactics {"+tactics+"}", func(t *testing.T) {
			text := "sides:\n" + host("A", tactics, 17) + host("B", tactics, 16)
			// One who focuses among those who do not leaves gaps anywhere in a line that must keep its order.
			text = strings.Replace(text, "name: Aa,", "name: Aa, tactics: {target: focus},", 1)
			f := parse(t, text, "hp")
			agree(t, played(f, 2000), compute(t, f, odds.Options{Method: odds.Simulate, Fights: 30_000}))
		})
	}
}

func TestASideTooLargeToFollowIsRefused(t *testing.T) {
	f := load(t, "duel.yaml", "hp")
	f.Sides[1].Members = slices.Repeat(f.Sides[1].Members, 1025)
	_, err := odds.Compute(t.Context(), f, odds.Options{})
	if _, bad := errors.AsType[*input.Error](err); !bad || !strings.Contains(err.Error(), "at most 1024 on a side") {
		t.Errorf("got %v", err)
	}
}
