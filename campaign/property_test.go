package campaign_test

import (
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/internal/seeded"
	"github.com/scarbook/scarbook/sheet"
)

// secret marks every word that no player may be sent.
const secret = "Xyzzy"

// chaos gives commands at random. It fills in their keys from the registry, so that a new command is tried too.
type chaos struct {
	*table
	dice *dice.Rand
}

func newChaos(t *rapid.T, system string) chaos {
	ch := chaos{sit(t, system), dice.NewRand(rapid.Uint64().Draw(t, "seed"))}
	lurker := sheet.Sheet{Name: secret, Level: new(3), Notes: secret, Special: []string{secret}, Morale: 7, Weapon: sheet.WeaponNamed("axe")}
	foes := []campaign.Foes{goblins(3), {Sheet: &lurker, Count: 2, Alias: "Shape", Hidden: true, Side: secret}}
	ch.do(
		campaign.EditCharacter{Who: "pell", Set: map[string]string{"notes": secret}},
		campaign.PrepareFight{Name: secret + " lair", Notes: secret, Foes: foes},
		campaign.StartFight{PrepareFight: campaign.PrepareFight{Name: secret, Notes: secret, Foes: foes}},
	)
	return ch
}

func oneOf[T any](ch chaos, options ...T) T { return options[ch.dice.Face(len(options))-1] }

var likelyValues = map[string][]string{
	"monster": {"goblin", "ogre", "dragon"}, "from": {"mule"}, "alias": {"Thing"}, "side": {"1", "2", "3"}, "surprised": {"1", "2"},
	"rules": {"hp", "soak", "qualitative", "ip", "locations", "called"}, "weapon": {"dagger", "maul"}, "kind": {"fire", "piercing"},
	"for": {"30 minutes", "1d6 days", "3 weeks"}, "left": {"2 days"}, "timer": {"die", "ip", "bleed-out", "heal-head", "wound-1"},
	"damage": {"1d6", "3"}, "points": {"1d6", "2"}, "severity": {"light", "serious", "lethal"}, "remedy": {"wound", "ip", "cure-1"},
	"track": {"HP", "IP", "Wounds", "Hit Dice", "head", "Hampered", "Goes of shock", "Serious wounds"}, "value": {"0", "1", "2", "-1"},
	"place": {"head", "left-leg"}, "aim": {"head", "torso"}, "parts": {"left-leg"}, "notes": {secret},
}

func (ch chaos) value(field input.Field, view campaign.View) string {
	ids := []string{"nobody"}
	for _, c := range view.Party {
		ids = append(ids, string(c.ID))
	}
	if view.Fight != nil {
		for _, s := range view.Fight.Sides {
			for _, m := range s.Members {
				ids = append(ids, string(m.ID))
			}
		}
	}
	switch typ := field.Type(); {
	case field.Key == "fight" && len(view.Fights) > 0:
		return string(oneOf(ch, view.Fights...).ID)
	case len(field.Options()) > 0:
		return oneOf(ch, field.Options()...)
	case typ == reflect.TypeFor[campaign.Ref]() || typ == reflect.TypeFor[[]campaign.Ref]():
		return oneOf(ch, ids...)
	case likelyValues[field.Key] != nil:
		return oneOf(ch, likelyValues[field.Key]...)
	}
	return oneOf(ch, "1", "2", "3", "rope")
}

func (ch chaos) command(view campaign.View) campaign.Command {
	if len(view.Prompts) > 0 && ch.dice.Face(3) > 1 {
		return campaign.Answer{Do: oneOf(ch, campaign.RollIt, campaign.RollIt, campaign.RollRest, campaign.SameDice, campaign.Back, campaign.Cancel)}
	}
	spec := oneOf(ch, campaign.Commands()...)
	if ch.dice.Face(4) == 1 || spec.Name == "undo" || spec.Name == "redo" {
		spec = campaign.SpecOf(campaign.Attack{})
	}
	command := spec.New()
	for _, field := range input.Fields(command) {
		// A foe that joins the party, or loses its alias, is no longer a secret.
		if field.Key != "role" && (!strings.Contains(field.Tag.Get("json"), ",omit") || field.Key == "who" || ch.dice.Face(3) == 1) {
			_ = field.Decode(input.Scalar(ch.value(field, view))) // a value that does not fit leaves the key blank
		}
	}
	return command
}

// step tries commands until one lands, and checks that a dry run or a refusal changes nothing.
func (ch chaos) step() campaign.Entry {
	ch.t.Helper()
	before, view := ch.state(), ch.view()
	for {
		r := campaign.Request{Who: campaign.Referee, Command: ch.command(view), Dice: ch.dice, Roll: ch.dice.Face(2) == 1, Overrule: ch.dice.Face(4) == 1}
		if len(view.Party) > 0 && ch.dice.Face(4) == 1 {
			r.Who, r.Overrule = campaign.Player(oneOf(ch, view.Party...).ID), false
		}
		e, err := ch.Run(r)
		if err != nil && campaign.ReasonOf(err) == "" {
			ch.t.Fatalf("%#v: %v", r.Command, err)
		}
		if err != nil && !r.Who.Referee {
			lacks(ch.t, err.Error(), secret)
		}
		if err == nil {
			sameState(ch.t, ch.state(), before)
			equal(ch.t, ch.log.Append(e), nil)
			equal(ch.t, ch.Apply(e), nil)
			for _, p := range ch.view().Prompts {
				equal(ch.t, p.ID == e.Prompt && p.Changed, false) // or it could be asked for ever
			}
			return e
		}
	}
}

func eachSystemAtRandom(t *testing.T, property func(ch chaos)) {
	t.Helper()
	eachSystem(t, func(t *testing.T, system string) {
		seeded.Check(t, 2, func(t *rapid.T) { property(newChaos(t, system)) })
	})
}

func TestUndoingAnyCommandRestoresTheStateExactlyAndSoDoesRedo(t *testing.T) {
	eachSystemAtRandom(t, func(ch chaos) {
		states := map[campaign.Seq]string{}
		for range 40 {
			states[ch.Seq()+1] = ch.state()
			e := ch.step()
			after := ch.state()
			ch.do(campaign.Undo{All: true})
			if e.Step == e.Seq {
				sameState(ch.t, ch.state(), states[e.Seq])
			}
			ch.do(campaign.Redo{})
			sameState(ch.t, ch.state(), after)
		}
	})
}

func TestAfterUndoByNameTheStateIsThatOfTheEntriesLeftInForce(t *testing.T) {
	eachSystemAtRandom(t, func(ch chaos) {
		for range 40 {
			if ch.step(); ch.dice.Face(4) == 1 {
				entry := max(5, ch.Seq()+1-campaign.Seq(ch.dice.Face(8)))
				_, _ = ch.try(campaign.Referee, oneOf[campaign.Command](ch, campaign.Undo{Entry: entry, All: true}, campaign.Redo{})) // it may be spent
			}
		}
		ch.restart()
		kept := map[campaign.Key]string{}
		for _, e := range ch.log.Entries {
			if _, inForce, _ := ch.log.Entry(e.Seq); !inForce {
				continue
			}
			for _, change := range e.Changes {
				if !strings.HasPrefix(string(change.Key), "redo/") && !strings.HasPrefix(string(change.Key), "spare/") {
					equal(ch.t, string(change.Before), kept[change.Key])
					kept[change.Key] = string(change.After)
				}
			}
		}
		for line := range strings.Lines(ch.state()) {
			key, value, _ := strings.Cut(strings.TrimSpace(line), " ")
			equal(ch.t, value, kept[campaign.Key(key)])
		}
	})
}

func TestNoPlayerIsEverSentASecretAndARestartChangesNothing(t *testing.T) {
	eachSystemAtRandom(t, func(ch chaos) {
		pell := ch.player("pell")
		for range 40 {
			entry, _ := ch.step().For(pell)
			lacks(ch.t, jsonOf(ch.t, entry)+ch.sent(pell)+ch.sent(campaign.TV), secret, `\u0001`, `"seq"`)
		}
		state, sent := ch.state(), ch.sent(campaign.Referee)
		ch.restart()
		sameState(ch.t, ch.state(), state)
		equal(ch.t, ch.sent(campaign.Referee), sent)
	})
}

func TestOneSkipOfNDaysEqualsNSkipsOfADayGivenTheSameDice(t *testing.T) {
	eachSystem(t, func(t *testing.T, system string) {
		seeded.Check(t, 2, func(t *rapid.T) {
			days, resting := rapid.IntRange(2, 100).Draw(t, "days"), rapid.Bool().Draw(t, "resting")
			severities := rapid.SliceOfN(rapid.SampledFrom([]sheet.Severity{sheet.Light, sheet.Serious, sheet.Lethal}), 1, 3).Draw(t, "harm")
			play := func(skips, length int) string {
				tb := sit(t, system)
				for _, severity := range severities {
					tb.roll(campaign.Hazard{Who: refs("brannoc", "ysolde", "pell", "maud"), Severity: severity})
				}
				_, _ = tb.try(campaign.Referee, campaign.Tend{Who: refs("pell", "maud")}) // they may not need it
				for range skips {
					tb.roll(campaign.Skip{For: clock.Exactly(length, clock.Day), Resting: resting, LetDie: true})
				}
				return tb.state()
			}
			sameState(t, play(1, days), play(days, 1))
		})
	})
}
