package campaign

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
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
	if err := cmp.Or(err, old.DecodeFile(file, input.Fields(&houserules.File{}))); err != nil {
		return nil, err
	}
	if rules, err = rules.Apply(file); err != nil {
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

var nearestOrNone = []string{"take the nearest", "start unharmed"}

// convert gives a creature a body under the new harm system.
func (t *tx) convert(c Creature, old harm.System, realDice bool) {
	was, system := t.body(c.ID), t.rules().System
	for _, w := range was.Wounds {
		text := sentence(w.Name+", under "+old.About().Title, w.Description)
		c.Marks = append(slices.Clip(c.Marks), Mark{ID: t.newID(), Place: w.Place, Text: text})
	}
	creatures.put(t, c.ID, c)
	healths.remove(t, c.ID)
	fighter := t.fighter(c)
	t.rolled = !realDice || !c.InParty()
	body := harm.Fresh(system.Muster(naming{t.ask, c}, &fighter))
	t.rolled = false
	body.Scarred, body.LastWound = was.Scarred, was.LastWound
	before := old.Draw(&c.Sheet, was)
	nearest := t.nearest(c, body, was, before.Toll)
	if c.InParty() && was.Condition != harm.Dead && (nearest.State != body.State || len(nearest.Wounds) > 0) {
		label := c.String() + " had " + before.Summary + ". The nearest is " + system.Draw(&c.Sheet, nearest).Summary
		if t.ask.Choose(chance.Choice{Label: label, Options: nearestOrNone}) == 1 {
			nearest = body
		}
	}
	if c.InParty() && was.Condition != harm.Dead {
		t.tallyf(c.ID, "%s: %s.", c, system.Draw(&c.Sheet, nearest).Summary)
	}
	t.setBody(c, nearest)
}

// nearest hurts a fresh body about as badly as the old one was, and never so as to leave it in a worse condition.
func (t *tx) nearest(c Creature, fresh, was harm.Body, toll sheet.Severity) harm.Body {
	system, body := t.rules().System, fresh
	onlyScars := was.Worst() == sheet.Unharmed && slices.ContainsFunc(was.Wounds, func(w harm.Wound) bool { return w.Permanent })
	if onlyScars || was.Condition == harm.Dead {
		toll = sheet.Unharmed // the marks say all that is left to say
	}
	hazard := harm.Hazard{}
	for _, w := range was.Wounds {
		if w.Severity == was.Worst() && slices.Contains(system.About().Terms.Places, w.Place) {
			hazard.Place = w.Place
		}
	}
	bare := c.Sheet // with nothing to shatter
	bare.Armor, bare.Shield = nil, false
	ask := chance.Rolled{Source: t.whim(c.ID)}
	for hazard.Severity = min(toll, sheet.Lethal); hazard.Severity > sheet.Unharmed; hazard.Severity-- {
		blow := &harm.Blow{Victim: harm.Fighter{Sheet: &bare, State: fresh.State}, Unawares: true, Story: &chance.Story{}}
		if harm.Inflict(ask, system, blow, hazard); blow.Victim.Condition <= was.Condition || was.Tended && blow.Victim.Condition == harm.Dying {
			body.Take(blow)
			break
		}
	}
	body.Condition, body.Tended = was.Condition, was.Tended && body.Worst() >= sheet.Lethal
	return body
}
