package statblock

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// Unnamed is the name of a monster whose stat block gave none.
const Unnamed = "Unnamed monster"

// Monster is an entry of a bestiary: a sheet, what in it was guessed, and the text that it came from.
type Monster struct {
	sheet.Sheet
	Guesses []Guess `json:"guesses,omitempty" doc:"What the stat block did not say, and nobody has yet confirmed."`
	Source  string  `json:"source,omitempty" doc:"The text that it was read from."`
}

// Guess is a value that was inferred rather than read.
type Guess struct {
	Key    string `json:"key" doc:"The key of the sheet, or of the attack."`
	Attack int    `json:"attack,omitempty" minimum:"0" maximum:"20" doc:"Which attack it is about, counting from 1. It covers that attack's repeats too."`
	Value  string `json:"value" doc:"What was guessed."`
	Why    string `json:"why,omitempty" doc:"What it was guessed from."`
}

// IsGuessed reports whether a key of the sheet is a guess.
func (m Monster) IsGuessed(key string) bool {
	return slices.ContainsFunc(m.Guesses, func(g Guess) bool { return g.Key == key && g.Attack == 0 })
}

// Subject says what a guess is about: "size", "claw class".
func (m Monster) Subject(g Guess) string {
	subject := g.Key
	switch g.Key {
	case "hd", "ac":
		subject = strings.ToUpper(g.Key)
	case "attack":
		subject = "attack bonus"
	case "kinds":
		subject = "kind"
	}
	if routine := m.Routine(); g.Attack > 0 && g.Attack <= len(routine) {
		return routine[g.Attack-1].Name + " " + subject
	}
	return subject
}

// Options lists the values that a guess can be corrected to, or those near it if it is a number. It is empty for a name.
func (g Guess) Options(tables *sheet.Tables) (options []string) {
	switch g.Key {
	case "size":
		options = input.Strings(tables.SizeNames())
	case "kinds":
		options = input.Strings(tables.Kinds)
	case "class":
		options = input.Strings([]sheet.Class{sheet.Improvised, sheet.LightWeapon, sheet.MediumWeapon, sheet.HeavyWeapon})
	case "severity":
		options = slices.Clone(sheet.SeverityNames[sheet.Light:])
	case "weapon":
		options = []string{"unarmed", "dagger", "club", "spear", "sword", "bow"}
	case "damage":
		options = []string{"1d4", "1d6", "1d8", "1d10", "2d6"}
	case "move":
		options = []string{"30", "60", "90", "120", "150", "180", "240"}
	case "hd", "ac", "attack", "morale":
		options = g.neighbours()
	default:
		return nil
	}
	if !slices.Contains(options, g.Value) {
		options = slices.Insert(options, 0, g.Value)
	}
	return options
}

func (g Guess) neighbours() (near []string) {
	const span = 7
	n, _, _ := firstNumber(g.Value)
	first := max(n-span/2, min(n, 0))
	switch g.Key {
	case "hd":
		first = max(first, 1)
	case "morale":
		first = min(max(first, leastMorale), highestMorale-span+1)
	}
	for i := range span {
		near = append(near, strconv.Itoa(first+i))
	}
	return near
}

// Correct returns the monster with a key set to a value, which is then no longer a guess.
// attack says which attack the key belongs to, counting from 1, or is 0 for the sheet itself.
func (m Monster) Correct(rules *houserules.Rules, key string, attack int, value string) (Monster, error) {
	if attack > 0 && m.Weapon != nil {
		m.Weapon, m.Attacks = nil, m.Routine()
	}
	if attack < 0 || attack > len(m.Attacks) {
		return m, input.Errorf("%s has no attack number %d", m.Name, attack)
	}
	var err error
	if attack == 0 {
		if key == "weapon" {
			m.Attacks = nil
		}
		err = setField(input.Fields(&m.Sheet), key, value)
	} else {
		target := m.Attacks[attack-1]
		m.Attacks = slices.Clone(m.Attacks)
		for i := range m.Attacks {
			if err == nil && sameBlow(m.Attacks[i], target) {
				err = correctWeapon(&m.Attacks[i], key, value)
			}
		}
	}
	if err != nil {
		return m, err
	}
	m.Guesses = slices.DeleteFunc(slices.Clone(m.Guesses), func(g Guess) bool { return g.Key == key && g.Attack == attack })
	return m.Resolve(rules)
}

func correctWeapon(w *sheet.Weapon, key, value string) error {
	switch key {
	case "class":
		w.Severity = sheet.Unharmed
	case "severity":
		w.Class = ""
	}
	return setField(input.Fields(w), key, value)
}

func setField(fields []input.Field, key, value string) error {
	field, err := input.FieldNamed(fields, key)
	if err != nil {
		return err
	}
	return field.Decode(input.Scalar(value))
}

// Resolve checks a monster and returns it complete, less any guess that an edit has overtaken.
func (m Monster) Resolve(rules *houserules.Rules) (Monster, error) {
	const mostGuesses = 100
	resolved, err := rules.Resolve(m.Sheet)
	if err != nil {
		return m, err
	}
	if m.Sheet = resolved; m.Name == "" {
		return m, input.At(input.Errorf("a monster needs a name"), "name")
	}
	var standing []Guess
	for _, g := range m.Guesses {
		if g.Why = input.Printable(fmt.Sprintf("%.200s", g.Why)); g.Value != "" && m.value(g) == g.Value && len(standing) < mostGuesses {
			standing = append(standing, g)
		}
	}
	m.Guesses, m.Source = standing, cleanSource(m.Source)
	return m, nil
}

// value returns what the sheet now holds where a guess was made.
func (m Monster) value(g Guess) string {
	routine := m.Routine()
	if g.Attack < 0 || g.Attack > len(routine) {
		return ""
	}
	w := routine[max(0, g.Attack-1)]
	switch onSheet := g.Attack == 0; {
	case onSheet && g.Key == "name":
		return m.Name
	case onSheet && g.Key == "hd" && m.HD != nil:
		return m.HD.String()
	case onSheet && g.Key == "ac" && m.AC != nil:
		return strconv.Itoa(*m.AC)
	case onSheet && g.Key == "attack":
		return strconv.Itoa(m.Attack)
	case onSheet && g.Key == "move":
		return strconv.Itoa(m.Move)
	case onSheet && g.Key == "morale":
		return strconv.Itoa(m.Morale)
	case onSheet && g.Key == "size":
		return string(m.Size)
	case onSheet && g.Key == "weapon":
		return w.Name
	case onSheet:
		return ""
	}
	return map[string]string{"damage": w.Damage.String(), "kinds": w.KindsText(), "class": string(w.Class), "severity": w.Severity.String()}[g.Key]
}

// Guessed lists the guesses in a few words each, with those about one attack together: "size ogre", "claw slashing, light".
func (m Monster) Guessed() (list []string) {
	for i, g := range m.Guesses {
		switch {
		case g.Attack == 0:
			list = append(list, m.Subject(g)+" "+g.Value)
		case i > 0 && m.Guesses[i-1].Attack == g.Attack:
			list[len(list)-1] += ", " + g.Value
		default:
			list = append(list, m.Routine()[g.Attack-1].Name+" "+g.Value)
		}
	}
	return list
}
