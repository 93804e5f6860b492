package campaign

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/input"
)

// ChangeRules changes the harm system, settings or tables from now on. The log, and timers that have started, stay as they are.
// Under a new harm system old wounds become marks, and the referee is offered the nearest state for each of the party.
type ChangeRules struct {
	Rules    string            `json:"rules,omitempty" doc:"Another harm system."`
	Settings map[string]string `json:"settings,omitempty" doc:"Settings to change. A key such as armor.plate.worth reaches into a table."`
	File     string            `json:"file,omitempty" doc:"The text of a house-rules file. It replaces every setting and table; what it leaves out goes back to its default."`
	RealDice bool              `json:"real_dice,omitempty" doc:"Ask for the party's hit points under a new harm system, rather than roll them."`
}

func (c ChangeRules) run(t *tx) error {
	old := t.rules()
	rules, err := c.read(old)
	if err != nil {
		return err
	}
	all := t.nearestFirst()
	departures.get(t, ofParty)
	departures.get(t, ofFoes)
	for _, creature := range all {
		if _, err := rules.Common.Resolve(creature.Sheet); err != nil {
			return input.Errorf("under those rules %s's sheet would be wrong (%v); change it first", creature, err)
		}
	}
	if err := cmp.Or(t.checkKinds(rules), t.checkBestiary(rules)); err != nil {
		return err
	}
	t.titlef("The rules change")
	t.tellChanges(old, rules)
	rulesInForce.put(t, "", rules)
	if rules.Name() == old.Name() {
		t.retime()
		return nil
	}
	t.titlef("The harm system is now %s", rules.System.About().Title)
	for _, creature := range all {
		t.convert(creature, old.System, c.RealDice)
	}
	return nil
}

func (c ChangeRules) read(old *houserules.Rules) (*houserules.Rules, error) {
	if c.File == "" {
		if c.Rules == "" && len(c.Settings) == 0 {
			return nil, input.Errorf("give a harm system, settings or a file")
		}
		return amend(old, c.Rules, c.Settings)
	}
	file, err := input.ParseYAML("house rules", c.File)
	if err != nil {
		return nil, err
	}
	rules, err := houserules.Default().Under(old.Name())
	if err != nil {
		return nil, err
	}
	if rules, err = rules.ApplyFile(file); err != nil {
		return nil, err
	}
	return amend(rules, c.Rules, c.Settings)
}

func (t *tx) tellChanges(old, rules *houserules.Rules) {
	was := old.Fields()
	for i, field := range rules.Fields() {
		switch {
		case sameValue(was[i], field):
		case field.IsTable():
			t.story.Sayf(Secret, "", "The table %s has changed.", field.Key)
		default:
			t.sayf("%s: %s, was %s.", field.Key, input.Printable(field.String()), input.Printable(was[i].String()))
		}
	}
	for _, misfit := range rules.Misfits() {
		if !slices.Contains(old.Misfits(), misfit) {
			t.warnf("%s", misfit)
		}
	}
}

func sameValue(a, b input.Field) bool {
	first, _ := json.Marshal(a) // a value that cannot be written fails when its record is stored
	second, _ := json.Marshal(b)
	return string(first) == string(second)
}
