package campaign_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/houserules"
)

// failer is what a table needs of a test, be it plain or a property.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// table is a campaign under test.
type table struct {
	*campaign.Campaign
	t    failer
	log  *campaign.Memory
	dice dice.Source
}

// sit starts a campaign with the example party.
func sit(t failer, system string) *table {
	t.Helper()
	log := new(campaign.Memory)
	tb := &table{Campaign: campaign.New(log), t: t, log: log, dice: dice.NewRand(7)}
	tb.do(campaign.Create{Name: "The Barrow", Rules: system, Example: true})
	return tb
}

func eachSystem(t *testing.T, test func(t *testing.T, system string)) {
	t.Helper()
	for _, system := range houserules.Default().Names() {
		t.Run(system, func(t *testing.T) { test(t, system) })
	}
}

func (tb *table) try(who campaign.Viewer, command campaign.Command) (campaign.Entry, error) {
	return tb.Do(campaign.Request{Who: who, Command: command, Dice: tb.dice})
}

func (tb *table) must(r campaign.Request) campaign.Entry {
	tb.t.Helper()
	r.Dice = tb.dice
	e, err := tb.Do(r)
	if err != nil {
		tb.t.Fatalf("%T: %v", r.Command, err)
	}
	return e
}

// do gives the referee's commands, and returns the last entry.
func (tb *table) do(commands ...campaign.Command) (e campaign.Entry) {
	tb.t.Helper()
	for _, command := range commands {
		e = tb.must(campaign.Request{Who: campaign.Referee, Command: command})
	}
	return e
}

// roll gives a command, and has Scarbook answer all its questions.
func (tb *table) roll(command campaign.Command) campaign.Entry {
	tb.t.Helper()
	return tb.must(campaign.Request{Who: campaign.Referee, Command: command, Roll: true})
}

func (tb *table) refused(who campaign.Viewer, command campaign.Command, reason campaign.Reason, words string) {
	tb.t.Helper()
	_, err := tb.try(who, command)
	if campaign.ReasonOf(err) != reason || !strings.Contains(err.Error(), words) {
		tb.t.Fatalf("%T: got %q, %v; want %q, %q", command, campaign.ReasonOf(err), err, reason, words)
	}
}

func (tb *table) who(name campaign.Ref) campaign.CreatureView {
	tb.t.Helper()
	c, err := tb.Creature(campaign.Referee, name)
	if err != nil {
		tb.t.Fatalf("%v", err)
	}
	return c
}

func (tb *table) player(name campaign.Ref) campaign.Viewer { return campaign.Player(tb.who(name).ID) }

func (tb *table) view() campaign.View { return tb.View(campaign.Referee) }

func (tb *table) prompt() campaign.PromptView {
	tb.t.Helper()
	prompts := tb.view().Prompts
	if len(prompts) == 0 {
		tb.t.Fatalf("no question is open")
	}
	return prompts[0]
}

// state is every record but those that keep undo's own books.
func (tb *table) state() string {
	tb.t.Helper()
	records, err := tb.Records()
	if err != nil {
		tb.t.Fatalf("%v", err)
	}
	var all strings.Builder
	for _, r := range records {
		if key := string(r.Key); !strings.HasPrefix(key, "redo/") && !strings.HasPrefix(key, "spare/") {
			all.WriteString(key + " " + string(r.Value) + "\n")
		}
	}
	return all.String()
}

// restart passes the records and the log through JSON, as a store would.
func (tb *table) restart() {
	tb.t.Helper()
	records, err := tb.Records()
	if err != nil {
		tb.t.Fatalf("%v", err)
	}
	log := new(campaign.Memory)
	for _, e := range viaJSON(tb.t, tb.log.Entries) {
		if err := log.Append(e); err != nil {
			tb.t.Fatalf("%v", err)
		}
	}
	if tb.Campaign, err = campaign.Open(viaJSON(tb.t, records), tb.Seq(), log); err != nil {
		tb.t.Fatalf("%v", err)
	}
	tb.log = log
}

// sent is all that a viewer could be sent.
func (tb *table) sent(v campaign.Viewer) string {
	tb.t.Helper()
	log, err := tb.Log(v, 0, 1000)
	recap, recapErr := tb.Recap(v, 1000)
	if err != nil || recapErr != nil {
		tb.t.Fatalf("%v, %v", err, recapErr)
	}
	return jsonOf(tb.t, tb.View(v)) + jsonOf(tb.t, log) + recap
}

func jsonOf[T any](t failer, value T) string {
	t.Helper()
	data, err := json.Marshal(value)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return string(data)
}

func viaJSON[T any](t failer, value T) (read T) {
	t.Helper()
	if err := json.Unmarshal([]byte(jsonOf(t, value)), &read); err != nil {
		t.Fatalf("%v", err)
	}
	return read
}

func equal[T comparable](t failer, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("got %v\nwant %v", got, want)
	}
}

// sameState names the first record that differs.
func sameState(t failer, got, want string) {
	t.Helper()
	gotLines, wantLines := strings.Split(got, "\n"), strings.Split(want, "\n")
	for i := range min(len(gotLines), len(wantLines)) {
		equal(t, gotLines[i], wantLines[i])
	}
}

func has(t failer, text, part string) {
	t.Helper()
	if !strings.Contains(text, part) {
		t.Fatalf("%q is not in %s", part, text)
	}
}

func lacks(t failer, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if at := strings.Index(text, part); at >= 0 {
			t.Fatalf("%q is in …%s…", part, text[max(0, at-200):min(len(text), at+200)])
		}
	}
}

func face(faces ...int) campaign.Answer         { return campaign.Answer{Faces: faces} }
func pick(option string) campaign.Answer        { return campaign.Answer{Option: option} }
func refs(names ...campaign.Ref) []campaign.Ref { return names }

func hit(who, target campaign.Ref) campaign.Attack {
	return campaign.Attack{Who: who, Target: target, Outcome: "hit"}
}

func against(foes ...campaign.Foes) campaign.StartFight {
	return campaign.StartFight{PrepareFight: campaign.PrepareFight{Foes: foes}}
}

func goblins(count int) campaign.Foes { return campaign.Foes{Monster: "goblin", Count: count} }

func skip(count int, unit clock.Duration) campaign.Skip {
	return campaign.Skip{For: clock.Exactly(count, unit)}
}

func rest(count int, unit clock.Duration) campaign.Skip {
	return campaign.Skip{For: clock.Exactly(count, unit), Resting: true}
}

func memberNames(s campaign.SideView) string {
	var names []string
	for _, m := range s.Members {
		names = append(names, m.Name)
	}
	return strings.Join(names, ", ")
}

func track(c campaign.CreatureView, name string) campaign.TrackView {
	return c.Tracks[slices.IndexFunc(c.Tracks, func(t campaign.TrackView) bool { return t.Name == name })]
}
