package campaign_test

import (
	"strings"
	"testing"

	"github.com/scarbook/scarbook/campaign"
)

func TestToldToMakeRoomThoseWhoWouldBeCaughtDropThingsAndEscape(t *testing.T) {
	o := setOut(t, "soak", "")
	o.do("ruling who: Maud, condition: down")
	story := o.do("chase move: 90, make_room: true")
	for _, want := range []string{"A chase: Maud caught", "Brannoc drops", "Brannoc escapes", "Maud is down, and could not run"} {
		if !strings.Contains(story, want) {
			t.Errorf("%q is not in %q", want, story)
		}
	}
}

func TestAHexThatIsRefusedSaysHowLongARestWouldFixIt(t *testing.T) {
	o := setOut(t, "soak", "burden: fatigue")
	o.do("hex terrain: forest")
	o.refuses("hex terrain: forest", campaign.Impossible, "or rest 2 hours first")
	o.tells("rest", "It ends on day 1, 10:40.")
}
