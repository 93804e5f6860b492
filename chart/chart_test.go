package chart_test

import (
	"encoding/xml"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/scarbook/scarbook/chart"
)

func TestUsersTextStaysText(t *testing.T) {
	const name = "<script>\"&\x00"
	value := chart.Value{Size: 0.5, Text: name}
	for _, c := range []chart.Chart{
		chart.Lines{Title: name, XTitle: name, X: []string{name}, Series: []chart.Series{{Name: name, Y: []float64{1}}}},
		chart.Bars{Title: name, Parts: []chart.Part{{Name: name}, {Name: name}}, Rows: []chart.Row{{Label: name, Values: []chart.Value{value, value}}}},
		chart.Columns{Title: name, XTitle: name, Columns: []chart.Column{{Label: name, Value: value}}},
	} {
		for _, svg := range []string{chart.File(c), chart.Inline(c, 320)} {
			if err := xml.Unmarshal([]byte(svg), new(struct{})); err != nil || strings.Contains(svg, "<script") {
				t.Errorf("error %v in %s", err, svg)
			}
		}
	}
}

func TestNothingToDrawIsStillAChart(t *testing.T) {
	for _, c := range []chart.Chart{
		chart.Lines{}, chart.Bars{}, chart.Columns{},
		chart.Lines{X: []string{"1", "2"}, Series: []chart.Series{{Y: []float64{math.NaN(), 0}}}},
		chart.Columns{Columns: []chart.Column{{}}},
	} {
		if svg := chart.File(c); strings.Contains(svg, "NaN") || strings.Contains(svg, "Inf") {
			t.Errorf("a figure is not a number in %s", svg)
		}
	}
}

func ExampleFile() {
	svg := chart.File(chart.Lines{
		Title: "Chance to win", XTitle: "goblins", X: []string{"2", "4", "6"}, Percent: true,
		Series: []chart.Series{{Name: "soak", Y: []float64{0.99, 0.8, 0.25}}},
	})
	fmt.Println(strings.Contains(svg, "soak at 6: 25%"))
	// Output: true
}
