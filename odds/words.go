package odds

import (
	"fmt"
	"strconv"

	"github.com/dustin/go-humanize"
)

// Percent writes a chance to a tenth of a point. It never rounds the possible to 0%, nor the uncertain to 100%.
func Percent(p float64) string {
	switch {
	case p <= 0:
		return "0%"
	case p >= 1:
		return "100%"
	case p < 0.0005:
		return "<0.1%"
	case p >= 0.9995:
		return ">99.9%"
	}
	return strconv.FormatFloat(100*p, 'f', 1, 64) + "%"
}

// Cell is [Percent] for a table, in which a dash stands for what cannot happen.
func Cell(p float64) string {
	if p <= 0 {
		return "-"
	}
	return Percent(p)
}

// Within says in words what a 95% margin means.
func Within(margin float64) string {
	points := strconv.FormatFloat(max(100*margin, 0.01), 'g', 2, 64)
	if points == "1" {
		return "within 1 point, 19 times in 20"
	}
	return "within " + points + " points, 19 times in 20"
}

// Basis says in a line how the result was reached, and how far to trust it.
func (r *Result) Basis() string {
	if r.Method == Exact {
		return "Exact."
	}
	stopped := ""
	if r.Interrupted {
		stopped = ", stopped early"
	}
	return fmt.Sprintf("Simulated: %s fights with seed %d%s. Wins are %s.",
		humanize.Comma(r.Fights), *r.Seed, stopped, Within(*r.Margin))
}

// Bin is a run of lengths.
type Bin struct {
	Label string // "3", "4–6" or "13+"
	P     float64
}

// Bins groups the lengths for a chart of about so many bars. The longest 1% share the last one.
func (r Rounds) Bins(most int) []Bin {
	const tail = 0.01
	first, end, rest := 0, len(r.Distribution), r.Longer
	for first < end && r.Distribution[first] == 0 {
		first++
	}
	for ; end > first+1 && rest+r.Distribution[end-1] < tail; end-- {
		rest += r.Distribution[end-1]
	}
	var bins []Bin
	for from, each := first, (end-first+most-1)/most; from < end; from += each {
		bin, to := Bin{Label: strconv.Itoa(from)}, min(from+each, end)
		if to > from+1 {
			bin.Label += "–" + strconv.Itoa(to-1)
		}
		for _, p := range r.Distribution[from:to] {
			bin.P += p
		}
		bins = append(bins, bin)
	}
	if rest > 0 {
		bins = append(bins, Bin{Label: strconv.Itoa(end) + "+", P: rest})
	}
	return bins
}
