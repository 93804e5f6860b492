package dice_test

import (
	"math"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/input"
)

// knownCases returns the rows of testdata/cases.tsv: expression, lowest, highest and mean.
func knownCases(t testing.TB) (rows [][]string) {
	text, err := os.ReadFile("testdata/cases.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		rows = append(rows, strings.Split(strings.TrimRight(line, "\r\n"), "\t"))
	}
	return rows[1:]
}

func oddsOf(t testing.TB, e dice.Expr) *dice.Distribution {
	t.Helper()
	odds, err := e.Odds()
	if err != nil {
		t.Fatal(err)
	}
	return odds
}

func TestKnownCasesHaveTheirRangeAndMean(t *testing.T) {
	for _, row := range knownCases(t) {
		t.Run(row[0], func(t *testing.T) {
			e, err := dice.Parse(row[0])
			if row[3] == "error" {
				if !input.IsError(err) {
					t.Fatalf("got %v, want a refusal", err)
				}
				return
			}
			if err != nil {
				t.Fatal(err)
			}
			mean, _ := strconv.ParseFloat(row[3], 64)
			checkRange(t, e, row[1], row[2])
			odds := oddsOf(t, e)
			if math.Abs(odds.Mean-mean) > 1e-9 {
				t.Errorf("mean %v, want %v", odds.Mean, mean)
			}
			checkRolls(t, e, mean, odds.Deviation())
		})
	}
}

func checkRange(t *testing.T, e dice.Expr, lowest, highest string) {
	odds := oddsOf(t, e)
	if first := odds.Outcomes[0].Value; strconv.Itoa(first) != lowest || e.Min() != first {
		t.Errorf("lowest outcome %d and Min %d, want %s", first, e.Min(), lowest)
	}
	last := odds.Outcomes[len(odds.Outcomes)-1].Value
	top, ends := e.Max()
	if ends != (highest != "") || ends && (strconv.Itoa(last) != highest || top != last) {
		t.Errorf("highest outcome %d and Max %d, want %q", last, top, highest)
	}
	if ends != (odds.CutOff == 0) || odds.CutOff >= 1e-12 {
		t.Errorf("cut off %v", odds.CutOff)
	}
}

func checkRolls(t *testing.T, e dice.Expr, mean, deviation float64) {
	const rolls = 2000
	source, sum := dice.NewRand(1), 0
	top, _ := e.Max()
	for range rolls {
		total := e.Total(source)
		if sum += total; total < e.Min() || total > top {
			t.Fatalf("rolled %d", total)
		}
	}
	if got := float64(sum) / rolls; math.Abs(got-mean) > 4*deviation/math.Sqrt(rolls) {
		t.Errorf("rolls average %v, want %v", got, mean)
	}
}
