package odds

import (
	"context"
	"errors"

	"github.com/scarbook/scarbook/fight"
	"github.com/scarbook/scarbook/input"
)

// Goal is what the first side plays for. The zero Goal is to win.
type Goal struct {
	// Life names a member to keep alive instead: not dead, nor left dying in a lost fight.
	Life string
}

func (g Goal) lens(f *fight.Fight) (lens, error) {
	if g.Life == "" {
		return lens{}, nil
	}
	var names []string
	for _, member := range f.Sides[0].Members {
		names = append(names, member.Name)
	}
	name, err := input.OneOf("member of the first side", g.Life, names)
	return lens{life: name}, err
}

// chance returns that of the goal in a result seen through the lens.
func (l lens) chance(r *Result) float64 {
	if l.life != "" {
		return tidy(1 - r.Death)
	}
	return r.Sides[0].Win
}

// Advice is how the first side should play against the other's tactics.
type Advice struct {
	Rules string `json:"rules"`
	// Method is Exact if the fight was solved. If it is Simulate, best play is the best of the tactics that were tried,
	// which perfect play would equal or beat.
	Method Method   `json:"method"`
	Fights int64    `json:"fights,omitempty"`
	Seed   *uint64  `json:"seed,omitempty"`
	Margin *float64 `json:"margin,omitempty"`

	Win          float64 `json:"win"` // playing to win
	WinAsWritten float64 `json:"win_as_written"`
	Life         *Life   `json:"life,omitempty"` // if that is the goal

	// Advice is the way to the goal in a few lines, and Followed the chance of the goal with no more than those.
	Advice   []string `json:"advice"`
	Followed float64  `json:"followed"`
}

// Life is a character's chance to live.
type Life struct {
	Name      string  `json:"name"`
	Best      float64 `json:"best"` // playing for it
	AsWritten float64 `json:"as_written"`
}

// Advise solves the first side's choices: whom to attack, and all that its harm system leaves to a player.
// The side sees the whole state of the fight, rolled hit points and all. A draw is not a win.
// Where the fight is too large, it tries tactics by simulation.
func Advise(ctx context.Context, f *fight.Fight, goal Goal, options Options) (*Advice, error) {
	if err := options.check(); err != nil {
		return nil, err
	}
	forLife, err := goal.lens(f)
	if err != nil {
		return nil, err
	}
	advise := func(by adviser) (*Advice, error) {
		advice, err := by(ctx, f, options)
		if err != nil || goal.Life == "" {
			return advice, err
		}
		options := options
		options.lens = forLife
		life, err := by(ctx, f, options)
		if err != nil {
			return nil, err
		}
		advice.Life = &Life{Name: forLife.life, Best: life.Win, AsWritten: life.WinAsWritten}
		advice.Advice, advice.Followed = life.Advice, life.Followed
		return advice, nil
	}
	if options.Method != Simulate {
		if advice, err := advise(solveBest); options.Method == Exact || !errors.Is(err, ErrTooLarge) {
			return advice, err
		}
	}
	return advise(searchTactics)
}

// adviser gives advice in which Win and WinAsWritten are chances of whatever goal the options' lens has.
type adviser func(context.Context, *fight.Fight, Options) (*Advice, error)

const nothingToChoose = "There is nothing to choose: it is all in the dice."

func solveBest(ctx context.Context, f *fight.Fight, options Options) (*Advice, error) {
	m, err := newModel(f, options.lens)
	if err != nil {
		return nil, err
	}
	advice := &Advice{Rules: f.System.About().Name, Method: Exact, Advice: []string{nothingToChoose}}
	_, over := m.walkover()
	limits := bestLimits
	if options.Method != Exact {
		limits = limits.impatient()
	}
	g := newGraph(m, limits, 0)
	if !over {
		if err := g.build(ctx); err != nil {
			return nil, err
		}
	}
	written, err := solve(ctx, m, exactLimits.withoutLengths())
	if err != nil {
		return nil, err
	}
	advice.WinAsWritten = options.lens.chance(written)
	if advice.Win, advice.Followed = advice.WinAsWritten, advice.WinAsWritten; over {
		return advice, nil
	}
	b, err := newBest(ctx, g, options.Progress)
	if err != nil {
		return nil, err
	}
	lines, loss := b.coach()
	advice.Win = max(b.value(), advice.WinAsWritten) // they differ by rounding when the tactics are already best
	if advice.Followed = share(advice.Win-loss, 1); len(lines) > 0 {
		advice.Advice = lines
	}
	return advice, nil
}
