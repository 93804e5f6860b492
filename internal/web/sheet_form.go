package web

import (
	"cmp"
	"maps"
	"net/url"
	"reflect"
	"slices"
	"strconv"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// The keys of a sheet by where its form shows them. Any other key goes under "More".
var (
	characterBasics = []string{"name", "level", "hp", "attack", "save", "con", "str", "fighter"}
	monsterBasics   = []string{"name", "hd", "hp", "attack", "save", "morale", "move", "level"}
	sheetApart      = []string{"weapon", "attacks", "armor", "shield", "ac", "size", "immune", "gear", "coins", "tactics", "notes"}
)

// basicsOf lists the keys that come first. Hit points wait among the rest if the harm system has no use for them.
func basicsOf(rules *houserules.Rules, role campaign.Role) []string {
	basics := monsterBasics
	if role == campaign.Character {
		basics = characterBasics
	}
	return keep(basics, func(key string) bool { return key != "hp" || countsHitPoints(rules) })
}

// sheetWords replaces a key's title and description where the form needs other words than a file does.
// A bonus says so in its label, or a score gets typed in.
var sheetWords = map[string]struct{ label, hint string }{
	"name":   {"Name", ""},
	"level":  {"Level", ""},
	"attack": {"Attack bonus", ""},
	"save":   {"Save bonus", "Left blank, the level or Hit Dice."},
	"con":    {"Constitution bonus", ""},
	"str":    {"Strength bonus", ""},
	"ac":     {"AC", "Ascending. Left blank, it follows the armour."},
	"shield": {"Shield", ""},
	"notes":  {"Notes", ""},
}

// sheetControl shows, in a number that is left blank, what that comes to. Its buttons count from there.
func sheetControl(rules *houserules.Rules, s *sheet.Sheet, f input.Field) control {
	c, blank := controlFor("", f), *s
	blank.Level, blank.Save, blank.Con, blank.AC = nil, nil, nil, nil
	if words, ok := sheetWords[f.Key]; ok {
		c.Label, c.Hint = words.label, words.hint
	}
	switch f.Key {
	case "level":
		if s.HD == nil {
			c.Placeholder = strconv.Itoa(blank.Rank())
		} else {
			c.Hint = "In place of Hit Dice."
		}
	case "save":
		c.Placeholder = strconv.Itoa(s.Rank())
	case "con":
		c.Placeholder = strconv.Itoa(blank.ConBonus())
	case "ac":
		c.Placeholder = strconv.Itoa(rules.Common.AC(&blank))
	}
	return c
}

func sheetRest(rules *houserules.Rules, s *sheet.Sheet, role campaign.Role) []input.Field {
	return slices.DeleteFunc(input.Fields(s), func(f input.Field) bool {
		return slices.Contains(basicsOf(rules, role), f.Key) || slices.Contains(sheetApart, f.Key)
	})
}

// readSheet reads what [sheetFields] posts. Other fields of the same form must start with an underscore.
func readSheet(form url.Values) (sheet.Sheet, error) {
	form = maps.Clone(form)
	for _, part := range sheet.PartNames {
		form.Set("armor."+part, cmp.Or(form.Get("armor."+part), form.Get("_armor")))
	}
	var s sheet.Sheet
	if err := readForm(form, &s); err != nil {
		return s, err
	}
	for i, weapon := range s.Attacks {
		// A name alone must be in the catalogue, so that a slip does not arm someone with bare hands.
		if weapon.Name != sheet.Unarmed().Name && reflect.DeepEqual(weapon, sheet.Weapon{Name: weapon.Name}) {
			s.Attacks[i] = *sheet.WeaponNamed(weapon.Name)
		}
	}
	arm(&s, s.Attacks)
	return s, nil
}

// arm gives a sheet its attacks as a file would: one is its weapon.
func arm(s *sheet.Sheet, attacks []sheet.Weapon) {
	if s.Weapon, s.Attacks = nil, attacks; len(attacks) == 1 {
		s.Weapon, s.Attacks = &attacks[0], nil
	}
}

// spareRows is how many blank weapons or items a form offers. Saving brings as many again.
const spareRows = 2

// weaponRows returns a sheet's attacks and some blank ones: for a monster, at least enough for claw, claw, bite.
func weaponRows(rules *houserules.Rules, s *sheet.Sheet, role campaign.Role) []sheet.Weapon {
	const usualRoutine = 3
	rows, spare := ownWeapons(rules, s), spareRows
	if role == campaign.Foe {
		spare = max(spare, usualRoutine-len(rows))
	}
	return append(rows, make([]sheet.Weapon, spare)...)
}

// ownWeapons returns a sheet's attacks less what the catalogue supplies, so that a new name brings its own numbers.
func ownWeapons(rules *houserules.Rules, s *sheet.Sheet) []sheet.Weapon {
	var rows []sheet.Weapon
	if s.Weapon != nil || len(s.Attacks) > 0 {
		rows = slices.Clone(s.Routine())
	}
	for i := range rows {
		stock := sheet.Unarmed()
		if found, err := rules.Resolve(sheet.Sheet{Name: "anyone", Weapon: sheet.WeaponNamed(rows[i].Name)}); err == nil {
			stock = found.Routine()[0]
		} else if rows[i].Name != stock.Name {
			continue
		}
		blank, usual := input.Fields(&sheet.Weapon{}), input.Fields(&stock)
		for j, f := range input.Fields(&rows[i]) {
			if f.Key != "name" && f.String() == usual[j].String() {
				f.CopyFrom(blank[j])
			}
		}
	}
	return rows
}

func rowPrefix(key string, row int) string { return key + "." + strconv.Itoa(row) + "." }

// armorSet returns the grade that a form shows for the whole set: that of most parts.
func armorSet(s *sheet.Sheet) sheet.Grade {
	if s.Armor == nil {
		return ""
	}
	count := map[sheet.Grade]int{}
	for _, grade := range s.Armor {
		count[grade]++
	}
	return slices.MaxFunc(s.Armor[:], func(a, b sheet.Grade) int { return count[a] - count[b] })
}

func armorException(s *sheet.Sheet, part sheet.Part) string {
	if s.Armor == nil || s.Wears(part) == armorSet(s) {
		return ""
	}
	return string(s.Wears(part))
}

// tacticMenu is one habit, with the values that any harm system allows it.
type tacticMenu struct {
	control
	options []choice
}

// tacticMenus lists every system's tactics, those in force first. weakSpots are those that it may aim at.
func tacticMenus(rules *houserules.Rules, s *sheet.Sheet, weakSpots []string) []tacticMenu {
	var menus []tacticMenu
	left := rules.TacticOptions(weakSpots)
	for _, tactic := range slices.Concat(rules.Tactics(), rules.AllTactics()) {
		options, unlisted := left[tactic.Name]
		if !unlisted {
			continue
		}
		delete(left, tactic.Name)
		own := s.Tactics[tactic.Name]
		if own != "" && !slices.Contains(options, own) {
			options = append(slices.Clip(options), own)
		}
		menus = append(menus, tacticMenu{
			control{Name: "tactics." + tactic.Name, Label: capital(spaced(tactic.Name)), Value: own, Hint: tactic.Doc},
			orBlank("the default", choices(options)),
		})
	}
	return menus
}

// weakSpotsFor lists those that one of the party can aim at: of the foes whose sheets the viewer can read.
func (p *page) weakSpotsFor(role campaign.Role) (spots []string) {
	if role == campaign.Foe {
		return nil
	}
	fights := p.Fights
	if p.Fight != nil {
		fights = append(slices.Clip(fights), *p.Fight)
	}
	for _, f := range fights {
		for _, foe := range keep(foesOf(&f), isMine) {
			spots = append(spots, foe.Sheet.WeakSpots...)
		}
	}
	return spots
}
