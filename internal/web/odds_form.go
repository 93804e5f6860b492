package web

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/scarbook/scarbook/encounter"
	"github.com/scarbook/scarbook/input"
)

// The Odds page's form holds a file, and a dial for each value that can be changed in it. The file stays as it is while
// the dials turn, so each request is whole in itself and any of them can be dropped.

// dial is a control for one of an encounter's knobs.
type dial struct {
	control
	Knob    string
	Options []choice
	Counts  bool
	Toggles bool
}

// dials are those of a member, a side or the rules.
type dials struct {
	Title      string
	Main, More []dial
}

// maker names dials by position, since two members can have one name.
type maker struct{ prefix, owner string }

func (m maker) dial(key, label, value string) dial {
	return dial{control: control{Name: m.prefix + key, Label: label, Value: value}, Knob: m.owner + key}
}

func (m maker) field(f input.Field) dial {
	d := dial{control: controlFor(m.prefix, f), Knob: m.owner + f.Key, Counts: isCounted(f)}
	if d.Hint = ""; slices.Equal(f.Options(), []string{"false", "true"}) {
		d.Toggles = true
	} else {
		d.Options = choices(f.Options())
	}
	return d
}

// menu offers the options, and what the sheet has if that is none of them.
func (m maker) menu(key, label, value string, options []choice) dial {
	d := m.dial(key, label, value)
	if d.Options = options; !slices.ContainsFunc(options, func(c choice) bool { return c.Value == value }) {
		d.Options = append([]choice{{value, cmp.Or(value, "—")}}, options...)
	}
	return d
}

func memberDials(e *encounter.Encounter, side, i int, group encounter.Group) dials {
	m, s := maker{fmt.Sprintf("member.%d.%d.", side, i), group.Name + "."}, group.Sheet
	all, tables := input.Fields(&encounter.Member{Sheet: *s, Count: group.Count}), &e.Rules.Common.Tables
	field := func(key string) dial { return m.field(pick(all, key)[0]) }
	rank, hp, ac := field("level"), field("hp"), field("ac")
	if rank.Value = strconv.Itoa(s.Rank()); s.HD != nil {
		rank = field("hd")
	}
	hp.Placeholder, ac.Placeholder, ac.Counts = "rolled", "by armour", false
	armor, weapon := string(armorSet(s)), s.Routine()[0]
	if s.Armor != nil && !s.Armor.IsSet() {
		armor = "part by part"
	}
	arms, damage := cmp.Or(weapon.Name, weapon.Damage.String()), m.dial("damage", "Damage", "")
	if damage.Placeholder = "by weapon"; len(s.Attacks) > 1 {
		arms = fmt.Sprintf("%d attacks", len(s.Attacks))
	}
	d := dials{Title: group.Name, Main: []dial{
		field("count"), rank, hp, field("attack"),
		m.menu("armor", "Armour", armor, choices(tables.Grades())), ac,
		m.menu("weapon", "Weapon", arms, choices(tables.WeaponNames())), damage,
	}}
	d.More = []dial{field("shield"), field("fighter"), field("mook"), field("morale"), m.menu("size", "Size", string(s.Size), choices(tables.SizeNames()))}
	d.More = append(d.More, field("named"), field("hit_die"), field("wounds"))
	for _, tactic := range tacticMenus(e.Rules, s, weakSpotsOf(e, 1-side)) {
		d.More = append(d.More, m.menu(tactic.Name, tactic.Label, tactic.Value, tactic.options))
	}
	return d
}

func weakSpotsOf(e *encounter.Encounter, side int) (spots []string) {
	for _, group := range e.Groups(side) {
		spots = append(spots, group.Sheet.WeakSpots...)
	}
	return spots
}

func sideDials(e *encounter.Encounter, s int) dials {
	// Any of a side's members leads to the side's own keys, and a member's name is never in doubt.
	side := e.Sides[s]
	m := maker{fmt.Sprintf("side.%d.", s), e.Groups(s)[0].Name + "."}
	surprised := m.dial("surprised", "Surprised", strconv.FormatBool(side.Surprised))
	surprised.Toggles = true
	count := func(key, label string, n int) dial {
		return dial{control: counter(m.prefix+key, label, n, 0, encounter.MaxFighters), Knob: m.owner + key, Counts: true}
	}
	return dials{Title: side.Name, Main: []dial{count("engage", "Front rank (0 is all)", side.Engage), count("retreat", "Retreats at (0 is never)", side.Retreat), surprised}}
}

// settingDials are the settings of fights and of the harm systems that have a few values each.
func settingDials(e *encounter.Encounter) (d dials) {
	fields := slices.Concat(input.Fields(&e.Rules.Fight), input.Fields(e.Rules.Common))
	for _, system := range e.Rules.Systems {
		fields = append(fields, input.Fields(system)...)
	}
	for _, f := range fields {
		if len(f.Options()) > 0 {
			setting := maker{prefix: "setting."}.field(f)
			setting.Hint = f.Doc()
			d.Main = append(d.Main, setting)
		}
	}
	return d
}

// dialled returns the form's file with every dial turned as the form has it.
func (p *page) dialled() (*encounter.Encounter, error) {
	e, err := p.readFight("", p.Query.Get("file"))
	if err != nil {
		return nil, err
	}
	all := settingDials(e).Main
	for s := range e.Sides {
		all = append(all, sideDials(e, s).Main...)
		for i, group := range e.Groups(s) {
			member := memberDials(e, s, i, group)
			all = slices.Concat(all, member.Main, member.More)
		}
	}
	rearmed := false
	for _, d := range all {
		sent := p.Query[d.Name]
		if len(sent) == 0 {
			continue
		}
		// New armour displaces an AC, so the AC that still shows beside it is put back.
		value := strings.TrimSpace(sent[len(sent)-1])
		turned := value != d.Value
		if turned || rearmed {
			if e, err = turn(e, d.Knob, value); err != nil {
				return nil, err
			}
		}
		rearmed = turned && strings.HasSuffix(d.Name, ".armor")
	}
	return e.Under(cmp.Or(p.Query.Get("rules"), e.Rules.Name()))
}

func turn(e *encounter.Encounter, name, value string) (*encounter.Encounter, error) {
	knob, err := e.Knob(name)
	if err != nil {
		return nil, err
	}
	return e.Turn(knob, value)
}

// sweepChoices offers the sweeps that are most often wanted, foes first.
func sweepChoices(e *encounter.Encounter) (options []choice) {
	for _, s := range []int{1, 0} {
		for _, group := range e.Groups(s) {
			offer := func(label, sweep string) {
				options = append(options, choice{group.Name + "." + sweep, group.Name + ": " + label})
			}
			step := (group.Count + 5) / 6
			offer("how many", fmt.Sprintf("count=%d..%d:%[1]d", step, step*min(12, max(6, 2*group.Count))))
			if group.Sheet.HD != nil {
				offer("Hit Dice", "hd=1..8")
			} else {
				offer("level", "level=1..8")
			}
			offer("hit points", "hp=4..32:4")
			offer("attack bonus", "attack=0..8")
			offer("armour", "armor")
		}
	}
	options = append(options, choice{e.Sides[0].Name + ".level=1..8", e.Sides[0].Name + ": everyone's level"})
	for _, d := range settingDials(e).Main {
		options = append(options, choice{d.Knob, "Setting: " + spaced(d.Knob)})
	}
	return options
}

// sweepTitle names what is varied as its menu does: "Goblin: how many" for "Goblin.count".
func sweepTitle(e *encounter.Encounter, vary string) string {
	for _, option := range sweepChoices(e) {
		if name, _, _ := strings.Cut(option.Value, "="); name == vary {
			return option.Label
		}
	}
	return vary
}
