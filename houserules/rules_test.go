package houserules_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/encounter"
	"github.com/scarbook/scarbook/fight"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

func ExampleRead() {
	rules, _ := houserules.Read("ours.yaml", strings.NewReader("rules: soak\nsettings: {hit_die: 8}"))
	fmt.Println(rules.Handout()[0].Rules[0].Text)
	// Output: You have no hit points. You have a d8 Hit Die for each level, and each point of damage that gets through is a Wound. Wounds add up.
}

func TestNoTwoSettingsShareAKeyAndEachSaysWhatItIs(t *testing.T) {
	seen := map[string]bool{}
	for _, field := range houserules.Default().Fields() {
		if seen[input.Fold(field.Key)] || field.Doc() == "" {
			t.Errorf("%s is listed twice, or has no doc", field.Key)
		}
		seen[input.Fold(field.Key)] = true
	}
}

const additions = `kinds: [psychic], armor: {brigandine: {worth: 3}}, protection: {Brigandine: {Psychic: 1}}, sizes: {kraken: 20d6},
	weapons: {katana: sword, sword: {severity: lethal}, unarmed: {damage: 1d4}, whisper: {kinds: [psychic]}}`

func TestTablesCanBeChangedAndAddedToWithoutTouchingTheDefaults(t *testing.T) {
	rules, err := withSettings(additions)
	if err != nil {
		t.Fatal(err)
	}
	armed, armedErr := rules.Resolve(sheet.Sheet{Armor: sheet.Set("brigandine"), Size: "kraken", Weapon: sheet.WeaponNamed("katana")})
	bare, bareErr := rules.Resolve(sheet.Sheet{})
	if err := errors.Join(armedErr, bareErr); err != nil {
		t.Fatal(err)
	}
	got := fmt.Sprint(rules.Common.AC(&armed), rules.Common.Frame(&armed), armed.Weapon.Damage, armed.Weapon.Severity, bare.Routine()[0].Damage)
	if _, leaked := houserules.Default().Common.Weapons["katana"]; got != "13 20d6 1d8 lethal 1d4" || leaked {
		t.Error(got, leaked)
	}
}

func TestRulesComeBackWholeFromTheirJSONAndFromTheirFile(t *testing.T) {
	rules, err := withSettings(additions + ", gore: full, light_heals: 1d4 days")
	if err != nil {
		t.Fatal(err)
	}
	stored, storeErr := json.Marshal(rules)
	file, fileErr := rules.Template()
	fromFile, readErr := houserules.Read("all.yaml", bytes.NewReader(file))
	var fromJSON *houserules.Rules
	if err := errors.Join(storeErr, fileErr, readErr, json.Unmarshal(stored, &fromJSON)); err != nil {
		t.Fatal(err)
	}
	for _, back := range []*houserules.Rules{fromFile, fromJSON} {
		if again, err := json.Marshal(back); err != nil || !bytes.Equal(again, stored) {
			t.Errorf("%s\nbecomes\n%s", stored, again)
		}
	}
}

func TestSettingsThatNoRuleCouldUseAreRefused(t *testing.T) {
	for settings, want := range map[string]string{
		"light_heals: ''":                       "give a length of time",
		"sizes: {blob: 1d6!}":                   "do not explode",
		"weapons: {katana: swrod}":              `did you mean "sword"`,
		"weapons: {gun: {kinds: [lead]}}":       `unknown kind of harm "lead"`,
		"weapons: {gun: {damage: 1000d1000}}":   "limit of 10000",
		"protection: {plate: {slashing: -2}}":   "use 0 to 4",
		"protection: {pltae: {slashing: 2}}":    `did you mean "plate"`,
		"shield_protection: {slahsing: 2}":      `did you mean "slashing"`,
		"severities: {huge: {one_hand: light}}": "unknown class of weapon",
		"shots: {knee: {ac: 8}}":                "what a graze, a hit and a critical do",
		"hit_margin: 9":                         "cannot need less than hit_margin",
		"wound_tables: {fire: {light: [{}]}}":   "give the description",
		"wound_tables: {frie: {light: [Ow.]}}":  `did you mean "fire"`,
	} {
		if _, err := withSettings(settings); !input.IsError(err) || !strings.HasPrefix(err.Error(), "ours.yaml:1: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", settings, err)
		}
	}
}

// extremes lists the values at the ends of what a setting allows.
func extremes(field input.Field) []string {
	if field.IsTable() {
		return nil
	}
	values := field.Options()
	for _, bound := range []string{"minimum", "maximum"} {
		if _, err := strconv.ParseFloat(field.Tag.Get(bound), 64); err == nil {
			values = append(values, field.Tag.Get(bound))
		}
	}
	return values
}

func TestAFightEndsAndTheHandoutReadsWithAnySettingAtItsLimit(t *testing.T) {
	file, err := input.ParseYAML("", "sides: [{members: [{monster: knight}, {monster: kobold}]}, {members: [{monster: bear}]}]")
	if err != nil {
		t.Fatal(err)
	}
	for _, field := range houserules.Default().Fields() {
		for _, value := range extremes(field) {
			rules, err := houserules.Default().Set(field.Key, value)
			if input.IsError(err) {
				continue // it does not fit with another setting
			}
			for _, name := range rules.Names() {
				rules, _ = rules.Under(name)
				e, err := encounter.Reader{Rules: rules}.Decode(file)
				if err != nil {
					t.Fatal(err)
				}
				result := e.Fight().Play(chance.Seeded(1), fight.Audience{Story: &chance.Story{}})
				picture := rules.System.Draw(e.Sides[0].Members[0].Sheet, result.Bodies[0][0])
				timers := harm.Timers(rules.System, e.Sides[0].Members[0].Sheet, result.Bodies[0][0])
				if words := fmt.Sprint(rules.Handout(), picture, len(timers)); result.Unfinished || strings.Contains(words, "%!") {
					t.Errorf("%s: %s under %s: %+v, %s", field.Key, value, name, result, words)
				}
			}
		}
	}
}

func TestTheHandoutFollowsEverySettingOfTheSystemInForce(t *testing.T) {
	for _, chapter := range houserules.Default().Chapters() {
		if chapter.System == nil {
			continue
		}
		base, err := houserules.Read("", strings.NewReader("{settings: {attack_roll: tn}, rules: "+chapter.System.About().Name+"}"))
		if err != nil {
			t.Fatal(err)
		}
		for _, field := range chapter.Fields {
			values, changes := extremes(field), false
			if len(values) == 0 {
				values = []string{"99 days"}
			}
			for _, value := range values {
				changed, err := base.Set(field.Key, value)
				changes = changes || err == nil && fmt.Sprint(changed.Handout()) != fmt.Sprint(base.Handout())
			}
			if !changes && !field.IsTable() {
				t.Errorf("%s makes no difference to the handout", field.Key)
			}
		}
	}
}
