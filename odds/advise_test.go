package odds_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/fight"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/harm/locations"
	"github.com/scarbook/scarbook/harm/soak"
	"github.com/scarbook/scarbook/odds"
	"github.com/scarbook/scarbook/sheet"
)

func advise(t failer, f *fight.Fight, goal odds.Goal, options odds.Options) *odds.Advice {
	t.Helper()
	advice, err := odds.Advise(t.Context(), f, goal, options)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return advice
}

func TestBestPlayMatchesThatOfAnotherSolver(t *testing.T) {
	eachKnown(t, func(t *testing.T, f *fight.Fight, want known) {
		if want.BestWin == nil {
			return
		}
		got := advise(t, f, odds.Goal{}, odds.Options{})
		if got.Method != odds.Exact || math.Abs(got.Win-*want.BestWin) > 1e-9 || math.Abs(got.WinAsWritten-want.Sides[0].Win) > 1e-9 {
			t.Errorf("got %+v, want %v with best play and %v as written", got, *want.BestWin, want.Sides[0].Win)
		}
	})
}

func TestBestPlayIsAtLeastAsGoodAsAnyTactics(t *testing.T) {
	for _, system := range []string{"soak", "ip", "called"} {
		f := load(t, "choices.yaml", system)
		solved := advise(t, f, odds.Goal{}, odds.Options{Method: odds.Exact})
		found := advise(t, f, odds.Goal{}, odds.Options{Method: odds.Simulate})
		if found.Win > solved.Win+3**found.Margin || found.Win < found.WinAsWritten+0.02 || solved.Followed <= solved.WinAsWritten {
			t.Errorf("%s: solved %+v, but found %+v", system, solved, found)
		}
	}
}

func TestTheAdviceIsToKillTheArcherFirst(t *testing.T) {
	f := load(t, "choices.yaml", "hp")
	for _, method := range []odds.Method{odds.Exact, odds.Simulate} {
		got := advise(t, f, odds.Goal{}, odds.Options{Method: method})
		if text := strings.Join(got.Advice, "\n"); !strings.Contains(text, "Always: Archer") && !strings.Contains(text, "attack Archer, then Guard") {
			t.Errorf("%s: got %q", method, text)
		}
	}
}

func TestPlayingForOneLifeIsNotPlayingToWin(t *testing.T) {
	// Alone and under hit points, to live is to win.
	alone := advise(t, load(t, "choices.yaml", "hp"), odds.Goal{Life: "brann"}, odds.Options{})
	if math.Abs(alone.Life.Best-alone.Win) > 1e-12 || math.Abs(alone.Life.AsWritten-alone.WinAsWritten) > 1e-12 {
		t.Errorf("got %+v and %+v", alone, alone.Life)
	}
	// The knight can never win, but lives through a draw.
	knight := advise(t, load(t, "half-stalemate.yaml", "qualitative"), odds.Goal{Life: "Knight"}, odds.Options{})
	if knight.Win != 0 || math.Abs(knight.Life.AsWritten-0.13960289435) > 1e-9 || knight.Life.Best < knight.Life.AsWritten+0.05 {
		t.Errorf("got %+v and %+v", knight, knight.Life)
	}
}

// prompted musters a fight, and plays a blow between the sides' first members until it asks the question.
func prompted(t testing.TB, f *fight.Fight, attacker int, question string, answers ...int) odds.Prompt {
	t.Helper()
	var fighters [2]harm.Fighter
	for s := range f.Sides {
		for i, member := range slices.Backward(f.Sides[s].Members) {
			fighters[s] = harm.Fighter{ID: fight.Owner(s, i), Sheet: member.Sheet}
			fighters[s].State = f.System.Muster(chance.Seeded(1), &fighters[s])
			f.Sides[s].Members[i].State = new(fighters[s].State)
		}
	}
	start := harm.Blow{Attacker: fighters[attacker], Victim: fighters[1-attacker], Weapon: &fighters[attacker].Sheet.Routine()[0]}
	table := chance.Table{Ask: func(q chance.Question) (chance.Answer, bool) {
		if strings.HasPrefix(q.Label, question) {
			return chance.Answer{}, false
		}
		if !q.IsRoll() {
			return q.Auto(nil), true
		}
		answer, err := q.Sum(answers[0])
		answers = answers[1:]
		return answer, err == nil
	}}
	if open := table.Run(func(ask chance.Asker) { harm.Strike(ask, f.System, new(start)) }); open == nil || !strings.HasPrefix(open.Label, question) {
		t.Fatalf("the blow stopped at %+v", open)
	}
	return odds.Prompt{Attacker: odds.Seat{Side: attacker}, Victim: odds.Seat{Side: 1 - attacker}, Blow: start, Answers: table.Answers}
}

func weigh(t testing.TB, f *fight.Fight, prompt odds.Prompt, goal odds.Goal) *odds.Weighing {
	t.Helper()
	weighing, err := odds.Weigh(t.Context(), f, prompt, goal, 1)
	if err != nil {
		t.Fatal(err)
	}
	return weighing
}

func TestAnAnswerIsWorthTheFightThatFollowsIt(t *testing.T) {
	f := load(t, "duel.yaml", "soak")
	got := weigh(t, f, prompted(t, f, 1, "Spend", 20, 2), odds.Goal{})
	f.Sides[0].Members[0].State.Set(soak.Wounds, 2)
	taken := advise(t, f, odds.Goal{}, odds.Options{}).Win
	if got.Method != odds.Exact || got.Options[0].Name != "take it" || math.Abs(got.Options[0].Chance-taken) > 1e-12 || got.Options[1].Chance == taken {
		t.Errorf("got %+v, want %v for taking it", got, taken)
	}
}

func TestTakingADeadlyBlowIsWorthNothingToItsVictim(t *testing.T) {
	f := load(t, "skirmish.yaml", "soak")
	got := weigh(t, f, prompted(t, f, 1, "Spend", 20, 5), odds.Goal{Life: "Brann"})
	if got.Method != odds.Simulate || got.Options[0].Chance != 0 || got.Options[1].Chance < 0.02 {
		t.Errorf("got %+v", got)
	}
}

func TestALargeFightIsWeighedBySimulation(t *testing.T) {
	f := load(t, "skirmish.yaml", "locations")
	got := weigh(t, f, prompted(t, f, 1, "Take it", 20, 1), odds.Goal{})
	f.Sides[0].Members[0].State.Set(locations.Flesh(sheet.WeaponArm), locations.Injured)
	taken := compute(t, f, odds.Options{}).Sides[0].Win
	if math.Abs(got.Options[0].Chance-taken) > 2*got.Margin+0.003 || got.Options[1].Chance < taken+got.Margin {
		t.Errorf("got %+v, want %v for taking it", got, taken)
	}
}
