package campaign

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// header is what a campaign says about itself.
type header struct {
	Format   int    `json:"format"`
	Name     string `json:"name"`
	ShowOdds bool   `json:"show_odds,omitempty"`
	Notes    string `json:"notes,omitempty"`
}

var (
	headers = newKind[header]("header")
	salts   = newKind[string]("salt") // keeps IDs from being guessed
)

// dawn is when a campaign begins.
const dawn = clock.Time(6 * clock.Hour)

// Create is the first command of a campaign.
type Create struct {
	Name     string            `json:"name,omitempty" doc:"What the campaign is called."`
	Rules    string            `json:"rules,omitempty" doc:"The harm system."`
	Settings map[string]string `json:"settings,omitempty" doc:"Settings to change from their defaults."`
	Example  bool              `json:"example,omitempty" doc:"Start with a ready party: four characters and a mule."`

	// Base is the rules that Rules and Settings change. Default: the rules as written.
	Base *houserules.Rules `json:"-"`
}

func (c Create) run(t *tx) error {
	name, err := typed("name", c.Name, sheet.MaxName)
	if err != nil {
		return err
	}
	if c.Base == nil {
		c.Base = houserules.Default()
	}
	rules, err := amend(c.Base, c.Rules, c.Settings)
	if err != nil {
		return err
	}
	var salt []byte
	for i := 0; i < 4 && t.source != nil; i++ {
		salt = strconv.AppendInt(salt, int64(t.source.Face(1_000_000)), 10)
	}
	name = cmp.Or(name, "A new campaign")
	t.titlef("%s begins", name)
	salts.put(t, "", string(salt))
	headers.put(t, "", header{Format: FormatVersion, Name: name})
	rulesInForce.put(t, "", rules)
	clocks.put(t, "", dawn)
	if c.Example {
		return t.addExampleParty()
	}
	return nil
}

// amend returns rules under another harm system, if one is named, and with some settings changed.
func amend(rules *houserules.Rules, system string, settings map[string]string) (_ *houserules.Rules, err error) {
	if system != "" {
		if rules, err = rules.Under(system); err != nil {
			return nil, input.At(err, "rules")
		}
	}
	var changes input.Value
	for _, key := range slices.Sorted(maps.Keys(settings)) {
		changes = changes.With(strings.Split(key, "."), input.Scalar(settings[key]))
	}
	return rules.With(changes)
}

// Configure changes what the campaign says about itself. What is left out stays as it is.
type Configure struct {
	Name     string  `json:"name,omitempty" doc:"What the campaign is called."`
	ShowOdds *bool   `json:"show_odds,omitempty" doc:"Let players see the odds of a whole fight, and advice."`
	Notes    *string `json:"notes,omitempty" doc:"The referee's own notes."`
}

func (c Configure) run(t *tx) error {
	h := headers.one(t)
	name, err := typed("name", c.Name, sheet.MaxName)
	if err != nil {
		return err
	}
	t.secretf("Campaign changed")
	h.Name = cmp.Or(name, h.Name)
	setIf(&h.ShowOdds, c.ShowOdds)
	setIf(&h.Notes, c.Notes)
	headers.put(t, "", h)
	_, err = typed("notes", h.Notes, MaxNotes)
	return err
}
