package web_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/internal/server/servertest"
	"github.com/scarbook/scarbook/internal/store"
	"github.com/scarbook/scarbook/internal/web"
	"github.com/scarbook/scarbook/internal/web/formtest"
	"github.com/scarbook/scarbook/sheet"
)

// form opens one of the referee's pages, such as "/rules", with no browser.
func (g *game) form(path string) *formtest.Page {
	g.t.Helper()
	return formtest.Open(g.t, g.Referee(), "/c/"+g.id+path)
}

// formOf is form for the table of a character's player.
func (g *game) formOf(character string) *formtest.Page {
	g.t.Helper()
	link, err := g.Tables.Invite(g.id, store.PlayerLink, character)
	if err != nil {
		g.t.Fatal(err)
	}
	return formtest.Open(g.t, servertest.Client{URL: g.URL, Token: link.Token}, "/c/"+g.id)
}

// otherValue returns a value that a setting could have, and does not.
func otherValue(f input.Field) string {
	if fromATable := map[string]string{"rest_die": "10", "noisy_armor": "plate"}[f.Key]; fromATable != "" {
		return fromATable
	}
	if options := f.Options(); len(options) > 0 {
		return options[(slices.Index(options, f.String())+1)%len(options)]
	}
	if n, err := strconv.ParseFloat(f.String(), 64); err == nil {
		if most, err := strconv.ParseFloat(f.Tag.Get("maximum"), 64); err == nil && n >= most {
			return fmt.Sprint(n - 1)
		}
		return fmt.Sprint(n + 1)
	}
	if _, err := dice.Parse(f.String()); err == nil {
		return "3d12"
	}
	return clock.Exactly(5, clock.Hour).String()
}

func TestEverySettingIsOnTheRulesPageMarkedIfItIsOursAndCanBeChanged(t *testing.T) {
	g := newGame(t, "hp")
	p := g.form("/rules")
	for _, chapter := range houserules.Default().Chapters() {
		in, want, ours := p.In("Settings and tables").In(chapter.Title), map[string]string{}, 0
		for _, f := range chapter.Fields {
			title, value := web.KeyTitle(f.Key), otherValue(f)
			switch {
			case f.Key == "rest" || f.Key == "burden": // picked beside the harm system
				continue
			case f.IsTable():
				in.Sees(title + " table")
			case slices.Equal(f.Options(), []string{"false", "true"}):
				in.Tap(title)
				want[f.Key] = value
			case len(f.Options()) > 0:
				in.Fill(title, strings.NewReplacer("_", " ", "-", " ").Replace(value))
				want[f.Key] = value
			default:
				in.Fill(title, value)
				want[f.Key] = value
			}
			if f.Ours() {
				ours++
			}
		}
		same(t, "the marks in "+chapter.Title, strings.Count(in.Text(), "our ruling"), ours)
		in.Tap("Save these settings")
		for _, f := range g.table().Now().Rules().Fields() {
			if value, changed := want[f.Key]; changed {
				same(t, f.Key, f.String(), value)
			}
		}
	}
}

func TestEveryTacticCanBePickedOnASheet(t *testing.T) {
	g := newGame(t, "called")
	g.do(fightWith("Dragon", 1))
	for name, options := range houserules.Default().TacticOptions([]string{"belly gap"}) {
		for _, option := range options {
			p := g.form("/edit?who=Pell")
			p.In("Tactics").Fill(web.KeyTitle(name), sheet.SpokenPlace(option))
			p.Tap("Save the sheet")
			same(t, name, g.creature("Pell").Sheet.Tactics[name], option)
		}
	}

	// The habit outlives the dragon, and neither the sheet nor the Odds page trips over it.
	g.do(campaign.CloseFight{})
	g.form("/edit?who=Pell").Tap("Save the sheet")
	same(t, "the aim", g.creature("Pell").Sheet.Tactics["aim"], "belly gap")
	odds := g.form("/odds")
	odds.Load("lab")
	odds.Sees("Pell")
}

func TestAMonsterWithEveryKeyOfASheetIsWrittenOnItsForm(t *testing.T) {
	g := newGame(t, "soak")
	p := g.form("/edit-monster")
	for label, value := range map[string]string{
		"Name": "Wyrm", "Hit Dice": "6+1", "HP": "30", "IP": "3d6", "IP bonus dice": "1", "Attack": "5", "Save": "4", "Morale": "9",
		"Move": "90", "AC": "15", "Whole set": "leather", "Head": "plate", "Mass": "700", "Hit die": "8", "Wounds": "7",
		"Weak spots": "gullet", "Special": "breathes smoke", "Constitution": "2", "Strength": "3", "Slots": "20", "Coins": "50",
		"Notes": "Old.", "Item 1": "a crown", "Target": "focus",
		"Attack 1": "claw", "Damage 1": "1d4", "Attack 2": "bite", "Damage 2": "2d6", "Attack 3": "breath", "Damage 3": "3d6",
	} {
		p.Fill(label, value)
	}
	p.Tap("Shield", "Named", "Fighter", "Mook")
	p.In("Immune to").Tap("fire")
	bite, breath := p.In("More about attack 2"), p.In("More about attack 3")
	bite.Fill("Class", "heavy")
	bite.Fill("Parts", "2")
	bite.Fill("Hands", "2")
	bite.Tap("Maims outright", "piercing")
	breath.Fill("Severity", "lethal")
	p.Tap("Save the monster")

	wyrm, err := g.table().Now().Monster(campaign.Referee, "Wyrm")
	if err != nil {
		t.Fatal(err)
	}
	blank := input.Fields(&sheet.Sheet{})
	for i, f := range input.Fields(&wyrm.Sheet) {
		got, _ := f.MarshalJSON()
		unset, _ := blank[i].MarshalJSON()
		inPlaceOfAnother := slices.Contains([]string{"level", "size", "weapon"}, f.Key)
		same(t, f.Key+" is unset", string(got) == string(unset), inPlaceOfAnother)
	}
	second := wyrm.Attacks[1]
	same(t, "the bite", fmt.Sprint(second.Class, second.Kinds, second.Parts, second.Hands, second.Maim), "heavy[piercing] 2 2 true")
	same(t, "the breath", wyrm.Attacks[2].Severity, sheet.Lethal)
}

func TestCharactersAreMadeOneAfterAnother(t *testing.T) {
	g := newGame(t, "soak")
	p := g.form("/edit")
	for _, name := range []string{"Aldo", "Bea"} {
		p.Fill("Name", name)
		p.Tap("Save, and add another")
		p.Sees("A new character", name+" joins the party")
	}
	p.Sees("In the party so far: Brannoc", "Aldo and Bea.")
}

func TestTheOddsPageTakesTheSettingsAndTacticsOfAFight(t *testing.T) {
	for name, turn := range map[string]func(p *formtest.Page){
		"initiative": func(p *formtest.Page) { p.In("Settings").Fill("Initiative", "listed") },
		"morale":     func(p *formtest.Page) { p.In("Settings").Tap("Morale") },
		"retreat":    func(p *formtest.Page) { p.In("Side: Foes").Fill("Retreats at", "1") },
		"engage":     func(p *formtest.Page) { p.In("Side: Foes").Fill("Front rank", "1") },
		"surprised":  func(p *formtest.Page) { p.In("Side: Party").Tap("Surprised") },
		"target":     func(p *formtest.Page) { p.In("Goblin").Fill("Target", "focus") },
		"wounds":     func(p *formtest.Page) { p.In("Goblin").Fill("Wounds", "9") },
		"hit_die":    func(p *formtest.Page) { p.In("Goblin").Fill("Hit die", "12") },
	} {
		t.Run(name, func(t *testing.T) {
			p := newGame(t, "soak").form("/odds")
			p.Load("lab", "lab-odds")
			before := p.In("Result").Text()
			turn(p)
			p.Load("lab-odds")
			same(t, "the odds have moved", p.In("Result").Text() != before, true)
		})
	}
}
