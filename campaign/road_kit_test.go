package campaign_test

import (
	"fmt"
	"strings"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/input"
)

// outing is the example party between fights, driven by commands written as "name keys: values".
type outing struct {
	*campaign.Campaign
	t    interface{ Fatalf(string, ...any) }
	dice dice.Source
}

func setOut(t interface{ Fatalf(string, ...any) }, system, settings string) outing {
	o := outing{Campaign: campaign.New(new(campaign.Memory)), t: t, dice: dice.NewRand(7)}
	o.do(fmt.Sprintf("create rules: %s, example: true, settings: {%s}", system, settings))
	return o
}

// try gives a command. A "!" before it overrules the rules, and a "?" leaves its dice to be asked for.
func (o outing) try(who campaign.Viewer, line string) (string, error) {
	name, keys, _ := strings.Cut(strings.TrimLeft(line, "!?"), " ")
	spec, err := campaign.Lookup(name)
	value, yamlErr := input.ParseYAML("", "{"+keys+"}")
	if err != nil || yamlErr != nil {
		o.t.Fatalf("%s: %v %v", line, err, yamlErr)
	}
	command, err := spec.Decode(value)
	if err != nil {
		return "", err
	}
	entry, err := o.Do(campaign.Request{Who: who, Command: command, Dice: o.dice, Roll: line[0] != '?', Overrule: line[0] == '!'})
	view, _ := entry.For(who)
	told := []string{view.Title}
	for _, line := range view.Lines {
		told = append(told, line.Text)
	}
	return strings.Join(told, "\n"), err
}

// do gives the referee's commands, and returns the story of the last.
func (o outing) do(lines ...string) (story string) {
	for _, line := range lines {
		var err error
		if story, err = o.try(campaign.Referee, line); err != nil {
			o.t.Fatalf("%s: %v", line, err)
		}
	}
	return story
}

func (o outing) tells(line, want string) {
	if story := o.do(line); !strings.Contains(story, want) {
		o.t.Fatalf("%s: told %q, not %q", line, story, want)
	}
}

// refuses checks that a command says why not, and changes nothing.
func (o outing) refuses(line string, reason campaign.Reason, want string) {
	before := o.Seq()
	if _, err := o.try(campaign.Referee, line); campaign.ReasonOf(err) != reason || !strings.Contains(err.Error(), want) || o.Seq() != before {
		o.t.Fatalf("%s: got %v, not %s: %s", line, err, reason, want)
	}
}

func (o outing) member(name string) campaign.CreatureView {
	view, err := o.Creature(campaign.Referee, campaign.Ref(name))
	if err != nil {
		o.t.Fatalf("%v", err)
	}
	return view
}

func (o outing) has(name string, tired int) {
	if got := o.member(name).Pack.Load.Tired; got != tired {
		o.t.Fatalf("%s has %d points, not %d", name, got, tired)
	}
}

func (o outing) isAt(want string) {
	if got := o.Now().String(); got != want {
		o.t.Fatalf("it is %s, not %s", got, want)
	}
}

// state returns every record but those about undo itself.
func (o outing) state() string {
	records, err := o.Records()
	if err != nil {
		o.t.Fatalf("%v", err)
	}
	var state strings.Builder
	for _, r := range records {
		if kind, _, _ := strings.Cut(string(r.Key), "/"); kind != "spare" && kind != "redo" && kind != "rules" {
			fmt.Fprintf(&state, "%s %s\n", r.Key, r.Value)
		}
	}
	return state.String()
}
