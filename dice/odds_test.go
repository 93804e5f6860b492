package dice_test

import (
	"math"
	"math/big"
	"strings"
	"testing"

	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/input"
)

func TestUnlikelyTotalsKeepTheirRelativeAccuracy(t *testing.T) {
	for _, text := range []string{"60d20kl1", "100d20", "50d20kh25", "300d6", "10d6!", "20d6!kh20", "4d6!dl1"} {
		t.Run(text, func(t *testing.T) {
			e := dice.MustParse(text)
			checkFractions(t, e, oddsOf(t, e))
		})
	}
}

func TestTotalsTooUnlikelyForAFloatAreStillListed(t *testing.T) {
	outcomes := oddsOf(t, dice.Of(1000, 6)).Outcomes
	if len(outcomes) != 5001 || outcomes[0].P != math.SmallestNonzeroFloat64 {
		t.Errorf("%d outcomes, from %v", len(outcomes), outcomes[0])
	}
}

func TestFractionsAndTheCutOffOfAnExplosionComeToOne(t *testing.T) {
	exact, err := dice.MustParse("1d6!").Exact()
	if err != nil {
		t.Fatal(err)
	}
	rest := big.NewRat(1, 1)
	for i, o := range exact.Outcomes {
		want := new(big.Int).Exp(big.NewInt(6), big.NewInt(int64(o.Value/6+1)), nil)
		if got := exact.Fractions[i].String(); got != "1/"+want.String() {
			t.Errorf("P(%d) = %s, want 1/%v", o.Value, got, want)
		}
		rest.Sub(rest, exact.Fractions[i])
	}
	if p, _ := rest.Float64(); math.Abs(p/exact.CutOff-1) > 1e-9 {
		t.Errorf("%v is left out, but the cut-off is %v", p, exact.CutOff)
	}
}

func TestAFractionThatNeverEndsIsRefusedRatherThanCutShort(t *testing.T) {
	if _, err := dice.MustParse("1d20!-1d20!").Exact(); !input.IsError(err) || !strings.Contains(err.Error(), "no end") {
		t.Errorf("got %v", err)
	}
}

func TestAnExplosionThatIsCappedByAKeepLosesNothing(t *testing.T) {
	odds := oddsOf(t, dice.MustParse("1d6!kh100"))
	if last := odds.Outcomes[len(odds.Outcomes)-1]; last.Value != 600 || odds.CutOff != 0 {
		t.Errorf("ends with %v, and cuts off %v", last, odds.CutOff)
	}
}

func TestAtLeastCountsTheExplosionsThatAreNotListed(t *testing.T) {
	odds := oddsOf(t, dice.MustParse("1d2!"))
	atLeast, atMost := odds.Tails()
	last := len(atLeast) - 1
	if atLeast[0] != 1 || atMost[0] != 0.5 || math.Abs(atLeast[last]/odds.Outcomes[last].P-2) > 1e-9 {
		t.Errorf("at least %v, at most %v", atLeast, atMost)
	}
}

func TestOddsPastTheLimitsAreRefused(t *testing.T) {
	for _, text := range []string{"2d1000000", "1d100000*1d100000", "5000d100kh2500"} {
		if _, err := dice.MustParse(text).Odds(); !input.IsError(err) {
			t.Errorf("%s: got %v, want a refusal", text, err)
		}
	}
}

func BenchmarkOdds(b *testing.B) {
	for _, text := range []string{"3d6", "60d20kl1", "100d20", "1000d6", "50d20kh25", "100d100kh50"} {
		b.Run(text, func(b *testing.B) {
			for b.Loop() {
				oddsOf(b, dice.MustParse(text))
			}
		})
	}
}
