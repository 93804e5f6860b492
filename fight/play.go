package fight

import (
	"strconv"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/harm"
)

// Draw is the winner of a fight that can never end.
const Draw = -1

// MaxRounds is the longest fight that is played out.
const MaxRounds = 100_000

// Result is how a played fight ended.
type Result struct {
	Winner     int  // a side, or [Draw]
	Fled       bool // the losers ran
	Unfinished bool // it could still end, but had not after [MaxRounds]
	Rounds     int
	Impasses   []Impasse      // why it is a draw, if a story is told
	Bodies     [2][]harm.Body // a member each; wounds are kept only if a story is told
}

// Audience is whoever watches a fight. Any field may be left out.
type Audience struct {
	Story *chance.Story
	// Describe puts each wound into words for the story.
	Describe func(harm.Wound) harm.Wound
	// Mustered is shown everyone before the first blow.
	Mustered func([2][]harm.Body)
	// Targeting is called before an attacker picks a foe. blowAt gives the blow at each foe of that choice.
	Targeting func(blowAt func(option int) *harm.Blow)
	// Before is shown each blow before its first question, and After once it is over.
	Before, After func(*harm.Blow)
	// Patient will sit through one idle round of a draw, which is not counted. That saves looking for one after every round.
	Patient bool
}

// Owner returns the owner of a member's questions.
func Owner(side, member int) chance.Owner {
	return chance.Owner(strconv.Itoa(side) + "." + strconv.Itoa(member))
}

type play struct {
	*Fight
	Audience
	ask      chance.Asker
	fighters [2][]harm.Fighter
	result   Result
	changed  bool // since the round began
}

// Play plays the fight to its end.
func (f *Fight) Play(ask chance.Asker, audience Audience) Result {
	p := &play{Fight: f, Audience: audience, ask: ask, result: Result{Winner: Draw}}
	p.muster()
	if p.Mustered != nil {
		p.Mustered(p.result.Bodies)
	}
	p.fight()
	return p.result
}

func (p *play) muster() {
	for side := range p.Sides {
		size := len(p.Sides[side].Members)
		p.fighters[side], p.result.Bodies[side] = make([]harm.Fighter, 0, size), make([]harm.Body, 0, size)
		for i, member := range p.Sides[side].Members {
			fighter := harm.Fighter{ID: Owner(side, i), Name: member.Name, Sheet: member.Sheet}
			if member.State != nil {
				fighter.State = *member.State
			} else {
				fighter.State = p.System.Muster(p.ask, &fighter)
			}
			p.fighters[side] = append(p.fighters[side], fighter)
			p.result.Bodies[side] = append(p.result.Bodies[side], harm.Fresh(fighter.State))
		}
	}
}

func (p *play) fight() {
	if ours, theirs := len(p.inReach(0)), len(p.inReach(1)); ours == 0 || theirs == 0 {
		if ours != theirs {
			p.result.Winner = min(1, theirs)
		}
		return
	}
	if side, free := p.FreeGo(); free {
		p.Story.Sayf(chance.Heading, "", "Surprise: a free go for %s", p.Sides[side].Name)
		if p.takeGo(side, true) {
			return
		}
	}
	unsure := p.Patient // whether it is still live
	for drawn := !p.Patient && p.isDrawn(); !drawn; {
		if p.result.Unfinished = p.result.Rounds == MaxRounds; p.result.Unfinished {
			return
		}
		p.result.Rounds++
		p.Story.Sayf(chance.Heading, "", "Round %d", p.result.Rounds)
		p.changed = false
		if first := p.First(p.ask); p.takeGo(first, false) || p.takeGo(1-first, false) {
			return
		}
		if !p.Patient {
			drawn = p.changed && p.isDrawn()
		} else if drawn, unsure = unsure && !p.changed && p.isDrawn(), p.changed; drawn {
			p.result.Rounds--
		}
	}
	if p.Story != nil {
		p.result.Impasses = p.impasses()
	}
}

// inReach lists the members of a side who can attack and be attacked.
func (p *play) inReach(side int) []int {
	standing := make([]int, 0, len(p.fighters[side]))
	for i := range p.fighters[side] {
		if p.fighters[side][i].Condition == harm.Standing {
			standing = append(standing, i)
		}
	}
	return standing[:p.Sides[side].Engaged(len(standing))]
}

// takeGo reports whether the go ended the fight.
func (p *play) takeGo(side int, free bool) bool {
	for _, i := range p.inReach(side) {
		me := &p.fighters[side][i]
		next, attacks := p.System.BeginGo(me.State)
		p.setState(side, i, next)
		if !attacks {
			p.Story.Sayf(chance.Action, me.ID, "%s is reeling, and loses this go.", me)
			continue
		}
		routine := me.Sheet.Routine()
		for w := range routine {
			if me.Condition == harm.Standing && p.attack(side, i, &routine[w], free) {
				return true
			}
		}
	}
	return false
}

func (p *play) setState(side, member int, state harm.State) {
	p.changed = p.changed || state != p.fighters[side][member].State
	p.fighters[side][member].State, p.result.Bodies[side][member].State = state, state
}
