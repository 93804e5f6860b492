package campaign

import (
	"cmp"
	"slices"

	"github.com/scarbook/scarbook/burden"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/travel"
)

// Chase settles a chase for the whole party at once: each drops what they will, and pays for how it ends for them.
// Those who escape have fled any fight that is on.
type Chase struct {
	Move     int    `json:"move,omitempty" minimum:"1" maximum:"10000" doc:"The enemy's movement rate, in feet."`
	Monster  string `json:"monster,omitempty" doc:"A name from the bestiary, in place of a rate."`
	Pursue   bool   `json:"pursue,omitempty" doc:"The party is the one giving chase."`
	Who      []Ref  `json:"who,omitempty" doc:"Who runs. Default: everyone but the animals."`
	Results  []Own  `json:"results,omitempty" doc:"What each pays for, such as Pell:leads: escapes, leads, caught, or absent for one who takes no part. Default: the best that fits in their pack."`
	Drops    []Own  `json:"drops,omitempty" doc:"What each drops first, such as Brannoc:shield or Brannoc:coins."`
	MakeRoom bool   `json:"make_room,omitempty" doc:"Those who cannot pay drop what Scarbook suggests. With no results given, so does anyone who would be caught."`
	Pile     string `json:"pile,omitempty" doc:"The name of the pile that the dropped things make."`
}

// Absent stands in [Chase.Results] for one who takes no part.
const Absent travel.Result = "absent"

var chaseResults = []travel.Result{travel.Escapes, travel.Leads, travel.Caught, Absent}

func (ch Chase) rate(t *tx) (int, error) {
	if (ch.Move == 0) == (ch.Monster == "") {
		return 0, input.Errorf("give either the enemy's move in feet, or a monster from the bestiary")
	}
	if ch.Move > 0 {
		return ch.Move, nil
	}
	monster, err := t.monster(ch.Monster)
	if err == nil && monster.Move == 0 {
		err = input.Errorf("the bestiary gives %s no movement rate; give move", monster.Name)
	}
	return monster.Move, input.At(err, "monster")
}

func (ch Chase) run(t *tx) error {
	move, err := ch.rate(t)
	runners, whoErr := t.people(ch.Who)
	results, resultsErr := t.byCreature("results", ch.Results)
	drops, dropsErr := t.byCreature("drops", ch.Drops)
	if err := cmp.Or(err, whoErr, nobody(runners), resultsErr, dropsErr); err != nil {
		return err
	}
	t.titlef("A chase")
	t.story.Sayf(Secret, "", "The enemy moves %d feet.", move)
	now, _ := clocks.peek(t, "")
	ch.Pile = cmp.Or(ch.Pile, "dropped in the chase of "+now.String())
	ends := map[travel.Result][]Creature{}
	for _, c := range runners {
		if err := ch.drop(t, c, drops[c.ID]); err != nil {
			return input.At(err, "drops")
		}
		result, err := ch.resultFor(t, c, move, results[c.ID])
		if err == nil && result != Absent {
			err = ch.pay(t, c, move, result)
		}
		if err != nil {
			return err
		}
		ends[result] = append(ends[result], c)
		delete(drops, c.ID)
		delete(results, c.ID)
	}
	if len(drops)+len(results) > 0 {
		return input.Errorf("results and drops are only for those who run; add them to who")
	}
	t.titlef("A chase: %s", ch.upshot(ends))
	return nil
}

// upshot says how the chase went, given who ended each way.
func (ch Chase) upshot(ends map[travel.Result][]Creature) Text {
	switch caught := ends[travel.Caught]; {
	case !ch.Pursue && len(caught) > 0:
		return listed(caught) + " caught"
	case !ch.Pursue:
		return "nobody is caught"
	case len(ends[travel.Escapes]) > 0:
		return "the quarry is run down"
	case len(ends[travel.Leads]) > 0:
		return "the quarry is driven"
	}
	return "the quarry gets away"
}

func (ch Chase) drop(t *tx, c Creature, words []string) error {
	pack := t.pack(c.ID)
	var drops []burden.Drop
	for _, word := range words {
		drop := burden.Drop{Count: pack.Coins}
		if input.Fold(word) != "coins" {
			item, err := ItemRef(word).in(&pack)
			if err != nil {
				return err
			}
			drop = burden.Drop{Item: item.ID}
		}
		if _, err := burden.Move(&pack, new(burden.Pack), drop); err != nil {
			return err
		}
		drops = append(drops, drop)
	}
	return t.shed(c.ID, c.String(), drops, ch.Pile)
}

// runs lists what each result would take from a creature. None is possible for one who cannot stand.
func (t *tx) runs(c Creature, move int) []travel.Run {
	runs := t.partyOf(c.carrier()).Runs(0, move)
	if t.body(c.ID).Condition != harm.Standing {
		for i := range runs {
			runs[i].Possible, runs[i].Drops = false, nil
		}
	}
	return runs
}

// resultFor returns the last result that is asked for a runner, or else the best that they can have.
func (ch Chase) resultFor(t *tx, c Creature, move int, asked []string) (travel.Result, error) {
	if len(asked) == 0 {
		return travel.Best(t.runs(c, move), ch.MakeRoom && len(ch.Results) == 0), nil
	}
	result, err := input.OneOf("result", asked[len(asked)-1], chaseResults)
	return result, input.At(err, "results")
}

func (ch Chase) pay(t *tx, c Creature, move int, result travel.Result) (err error) {
	runs := t.runs(c, move)
	condition := t.body(c.ID).Condition
	var run travel.Run
	if i := slices.IndexFunc(runs, func(r travel.Run) bool { return r.Result == result }); i >= 0 {
		run = runs[i]
	} else if result != travel.Caught {
		return input.Errorf("no whole number of points matches %d feet, so %s cannot lead the enemy; escape, or be caught", move, c)
	}
	switch {
	case result != travel.Caught && condition != harm.Standing:
		err = t.impossible("%s is %s, and cannot run", c, condition)
	case run.Short > 0 && !run.Possible:
		err = t.impossible("%s is %s short, and has too little to drop", c, travel.Count(run.Short, "slot"))
	case run.Short > 0 && !ch.MakeRoom:
		err = t.impossible("%s is %s short: drop %s", c, travel.Count(run.Short, "slot"), burden.ListDrops(run.Drops))
	default:
		err = t.shed(c.ID, c.String(), run.Drops, ch.Pile)
	}
	if err != nil {
		return err
	}
	t.sayf("%s %s.", c, result.Words(ch.Pursue))
	switch {
	case result != travel.Caught:
	case condition != harm.Standing:
		t.sayf("%s is %s, and could not run.", c, condition)
	case len(runs) > 0 && runs[0].Short > 0:
		t.story.Sayf(Secret, "", "%s was %s short of the %d that it takes.", c, travel.Count(runs[0].Short, "slot"), runs[0].Points)
	}
	t.tire(c.carrier(), run.Points)
	if result == travel.Escapes && !ch.Pursue {
		t.getAway(c)
	}
	return nil
}

// getAway takes one who has escaped out of the fight that is on, if they are in it.
func (t *tx) getAway(c Creature) {
	if f, _ := t.presentFight(); f.Status == Running && f.sideOf(c.ID) >= 0 {
		f, _ = fights.get(t, f.ID)
		t.setFled(f, c.ID, true)
	}
}
