package web

import (
	"bytes"
	"cmp"
	"encoding/json"
	"net/http"
	"slices"

	"github.com/a-h/templ"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/input"
)

// leadingRules are the settings that are picked beside the harm system, since they may not fit with it.
var leadingRules = []string{"rest", "burden"}

// leadingWords introduces those settings, and each of their options, to someone who has not read the rules.
var leadingWords = map[string]struct{ Title, Pitch string }{
	"rest":       {Title: "How sleep heals"},
	"resty":      {"Rest dice", "Roll a die a level, and keep the total if it beats your hit points. Comfort makes the die bigger, and there is no maximum."},
	"classic":    {"Classic", "A night with a meal heals a die, up to your maximum. A safe haven heals all."},
	"burden":     {Title: "How people tire"},
	"exhaustion": {"Exhaustion", "Rivers, long days, stunts and chases fill slots in your pack, and sleep clears them. Terrain makes no difference."},
	"fatigue":    {"Fatigue", "Every hex fills slots, by its terrain, and hours of rest clear them. For hexcrawls, mounts and wagons; stunts are free."},
	"none":       {"Nobody tires", "Hexes only take time. Chases and stunts cost nothing."},
}

// ruleBook is what the house-rules page shows.
type ruleBook struct {
	picked  *houserules.Rules // as the form at the top has them, saved or not
	changes map[string]json.RawMessage
}

// rulesShow is the house rules for the referee, and the handout for a player.
func rulesShow(p *page) (templ.Component, error) {
	if !p.isReferee() {
		return handoutShow(p)
	}
	changes, err := p.Rules.Changes()
	if err != nil {
		return nil, err
	}
	book := ruleBook{changes: changes}
	book.picked, err = p.Rules.Under(cmp.Or(p.Query.Get("rules"), p.Rules.Name()))
	for _, key := range leadingRules {
		if value := p.Query.Get("settings." + key); value != "" && err == nil {
			book.picked, err = book.picked.Set(key, value)
		}
	}
	return rulesView(p, book), err
}

func handoutShow(p *page) (templ.Component, error) { return handoutView(p, p.Rules.Handout()), nil }

// chaptersInOrder puts the harm system in force first, and the other systems last.
func chaptersInOrder(rules *houserules.Rules) []houserules.Chapter {
	place := func(c houserules.Chapter) int {
		switch c.System {
		case rules.System:
			return 0
		case nil:
			return 1
		}
		return 2
	}
	chapters := rules.Chapters()
	slices.SortStableFunc(chapters, func(a, b houserules.Chapter) int { return place(a) - place(b) })
	return chapters
}

func (b ruleBook) changedIn(fields []input.Field) []input.Field {
	return keep(fields, func(f input.Field) bool { return b.changes[f.Key] != nil })
}

func settingsOf(c houserules.Chapter) []input.Field {
	return keep(c.Fields, func(f input.Field) bool { return !f.IsTable() && !slices.Contains(leadingRules, f.Key) })
}

// asWritten returns a setting's value in the rules as written.
func asWritten(key string) string { return pick(houserules.Default().Fields(), key)[0].String() }

func (s site) rulesDownload(w http.ResponseWriter, r *http.Request) error {
	p, err := s.look(r, screen{}, nil)
	if err != nil {
		return err
	}
	var file bytes.Buffer
	if err := p.Rules.WriteFile(&file); err != nil {
		return err
	}
	attach(w, "application/yaml; charset=utf-8", p.Name+" house rules.yaml")
	send(w, file.Bytes())
	return nil
}

func rulesUpload(t *posted) error {
	files, err := uploads(t, input.MaxYAMLBytes)
	if err != nil {
		return err
	}
	if len(files) != 1 || files[0].Text == "" {
		return input.Errorf("pick a house-rules file that is not empty")
	}
	t.goTo("rules")
	_, err = t.do(campaign.ChangeRules{File: files[0].Text})
	return err
}

// rulesReset puts one setting or table back as it was written.
func rulesReset(t *posted) error {
	return replaceRule(t, []string{t.Form.Get("_key")}, input.Value{})
}

// replaceRule changes the campaign's rules so that a path through the settings leads to a value.
// Whatever the value leaves out goes back to the rules as written.
func replaceRule(t *posted, path []string, value input.Value) error {
	all, err := valueOf(t.Table.Now().Rules())
	if err != nil {
		return err
	}
	rules, err := houserules.Default().Apply(all.With(append([]string{"settings"}, path...), value))
	if err != nil {
		return err
	}
	var file bytes.Buffer
	if err := rules.WriteFile(&file); err != nil {
		return err
	}
	_, err = t.do(campaign.ChangeRules{File: file.String()})
	return err
}

func valueOf[T any](v T) (input.Value, error) {
	data, err := json.Marshal(v)
	if err != nil {
		return input.Value{}, err
	}
	return input.ParseJSON(data)
}
