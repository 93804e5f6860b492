package web

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/encounter"
	"github.com/scarbook/scarbook/examples"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// mostSheets is the most different sheets that the Odds page edits on a side. Copies count as one.
const mostSheets = 30

// fightFile is the Odds page's fight, as an encounter file that stands without the campaign.
type fightFile struct {
	Rules    string                     `json:"rules"`
	Settings map[string]json.RawMessage `json:"settings,omitempty"`
	Sides    [2]sideFile                `json:"sides"`
}

type sideFile struct {
	Name      string             `json:"name"`
	Surprised bool               `json:"surprised,omitempty"`
	Tactics   map[string]int     `json:"tactics,omitempty"`
	Members   []encounter.Member `json:"members"`
}

// fileOf writes out an encounter's house rules and its monsters.
func (p *page) fileOf(e *encounter.Encounter) (file fightFile, err error) {
	file.Rules = e.Rules.Name()
	if file.Settings, err = p.settingsOf(e.Rules); err != nil {
		return file, err
	}
	for s, side := range e.Sides {
		file.Sides[s] = sideFile{Name: side.Name, Surprised: side.Surprised, Tactics: map[string]int{}}
		for key, n := range map[string]int{"retreat": side.Retreat, "engage": side.Engage} {
			if n > 0 {
				file.Sides[s].Tactics[key] = n
			}
		}
		for _, group := range e.Groups(s) {
			file.Sides[s].Members = append(file.Sides[s].Members, memberOf(e, *group.Sheet, group.Count))
		}
	}
	return file, nil
}

// settingsOf returns what differs from the rules as written, and what an encounter takes back of the campaign's house rules.
func (p *page) settingsOf(rules *houserules.Rules) (map[string]json.RawMessage, error) {
	settings, err := rules.Changes()
	if err != nil {
		return nil, err
	}
	house, err := p.Rules.Changes()
	all := map[string]json.RawMessage{}
	for _, field := range rules.Fields() {
		if settings[field.Key] != nil {
			all[field.Key] = settings[field.Key]
		} else if house[field.Key] != nil && err == nil {
			all[field.Key], err = field.MarshalJSON()
		}
	}
	return all, err
}

// memberOf leaves out what the catalogue supplies, and what has no bearing on a fight.
func memberOf(e *encounter.Encounter, s sheet.Sheet, count int) encounter.Member {
	arm(&s, ownWeapons(e.Rules, &s))
	s.Gear, s.Coins, s.Notes = nil, 0, ""
	if count == 1 {
		count = 0
	}
	return encounter.Member{Sheet: s, Count: count}
}

func (f fightFile) text() (string, error) {
	const keyALineTo = 3
	var text strings.Builder
	err := input.WriteYAML(&text, f, keyALineTo)
	return text.String(), err
}

func (p *page) fightText(e *encounter.Encounter) (string, error) {
	file, err := p.fileOf(e)
	if err != nil {
		return "", err
	}
	return file.text()
}

// readFight reads an encounter file under the campaign's rules, and with its monsters.
func (p *page) readFight(name, text string) (*encounter.Encounter, error) {
	e, err := encounter.Reader{Rules: p.Rules, Monsters: p.ownMonsters()}.Read(name, strings.NewReader(text))
	if err == nil && max(len(e.Groups(0)), len(e.Groups(1))) > mostSheets {
		return nil, input.Errorf("this page takes %d different sheets a side; give copies a count, or use 'scarbook odds'", mostSheets)
	}
	return e, err
}

// ownMonsters returns those that the referee has added to the campaign's bestiary.
func (p *page) ownMonsters() (monsters []sheet.Sheet) {
	for _, entry := range p.Campaign.Bestiary(p.Viewer, "") {
		if entry.Own {
			monsters = append(monsters, entry.Sheet)
		}
	}
	return monsters
}

func (p *page) reread(file fightFile) (*encounter.Encounter, error) {
	text, err := file.text()
	if err != nil {
		return nil, err
	}
	return p.readFight("", text)
}

// fightSources offers what the Odds page can start from.
func (p *page) fightSources() []choice {
	options := []choice{{"party", "Our party, against goblins"}}
	if p.Fight != nil {
		options = append(options, choice{"fight:" + string(p.Fight.ID), "The present fight, from its start"})
	}
	for _, f := range p.Fights {
		options = append(options, choice{"fight:" + string(f.ID), "Prepared: " + f.Name})
	}
	for _, example := range examples.All() {
		if value, err := input.ParseYAML("", example.Text); err == nil && value.Has("sides") {
			options = append(options, choice{"example:" + example.Name, "Example: " + example.Name})
		}
	}
	return options
}

// fightFrom returns one of the [page.fightSources].
func (p *page) fightFrom(source string) (*encounter.Encounter, error) {
	start := &encounter.Encounter{Rules: p.Rules}
	switch kind, name, _ := strings.Cut(source, ":"); kind {
	case "example":
		example, err := examples.Named(name)
		if err != nil {
			return nil, err
		}
		return p.readFight(name, example.Text)
	case "fight":
		matchup, err := p.Campaign.Matchup(p.Viewer, campaign.Ref(name))
		if err != nil {
			return nil, err
		}
		start.Sides = matchup.Fight.Sides
	}
	file, err := p.fileOf(start)
	if err != nil {
		return nil, err
	}
	if file.Sides[0].Name, file.Sides[0].Members = campaign.PartySide, p.partyMembers(start); file.Sides[0].Members == nil {
		file.Sides[0].Members = []encounter.Member{{Sheet: sheet.Sheet{Name: "Adventurer", Weapon: sheet.WeaponNamed("sword")}, Count: 4}}
	}
	if file.Sides[1].Members == nil {
		file.Sides[1] = sideFile{Name: campaign.FoeSide, Members: []encounter.Member{{Monster: "Goblin", Count: 4}}}
	}
	return p.reread(file)
}

// partyMembers returns the first side of a fight or, if it has none, the living characters: unhurt, with the hit points that they rolled.
func (p *page) partyMembers(start *encounter.Encounter) (members []encounter.Member) {
	for _, c := range p.Party {
		if len(start.Sides[0].Members) == 0 && c.Role == campaign.Character && c.Condition != harm.Dead {
			members = append(members, memberOf(start, *c.Sheet, 1))
		}
	}
	for _, group := range start.Groups(0) {
		members = append(members, memberOf(start, *group.Sheet, group.Count))
	}
	system, counts := p.Rules.System.(harm.HitPoints)
	known := p.Rules.TacticOptions(weakSpotsOf(start, 1))
	for i, member := range members {
		// A file may not aim at a weak spot that nobody in it has.
		members[i].Tactics = maps.Clone(member.Tactics)
		maps.DeleteFunc(members[i].Tactics, func(name, value string) bool { return !slices.Contains(known[name], value) })
		if at := slices.IndexFunc(p.Party, func(c campaign.CreatureView) bool { return c.Name == member.Name }); counts && at >= 0 {
			track := slices.IndexFunc(system.About().Tracks, func(t harm.TrackInfo) bool { return t.Track == system.HP() })
			if full := p.Party[at].Tracks[track].Full; full > 0 {
				members[i].HP = dice.Number(full)
			}
		}
	}
	return members
}

// edit adds a member to a side ("add:1"), or takes one away ("remove:1:0").
func (f *fightFile) edit(do, monster string) error {
	words := append(strings.Split(do, ":"), "", "")
	s, err := strconv.Atoi(words[1])
	if err != nil || s < 0 || s >= len(f.Sides) {
		return input.Errorf("there is no such side")
	}
	side := &f.Sides[s]
	if words[0] == "add" {
		added := encounter.Member{Monster: monster}
		if monster == "" {
			added.Name, added.Weapon = "Newcomer", sheet.WeaponNamed("sword")
		}
		side.Members = append(side.Members, added)
		return nil
	}
	i, err := strconv.Atoi(words[2])
	if err != nil || i < 0 || i >= len(side.Members) {
		return input.Errorf("there is no such member")
	}
	side.Members = slices.Delete(side.Members, i, i+1)
	return nil
}
