package cli

import (
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"github.com/scarbook/scarbook/internal/report"
)

const (
	histogramRows  = 100    // more totals than this share rows
	histogramBands = 40     // at most, when they do
	histogramTail  = 0.0001 // the totals at either end that come to less than this share one row
)

// histogramRow is one total, or several in a row.
type histogramRow []report.Outcome

func (r histogramRow) label() string {
	if len(r) == 1 {
		return strconv.Itoa(r[0].Value)
	}
	return fmt.Sprintf("%d to %d", r[0].Value, r[len(r)-1].Value)
}

func (r histogramRow) chance() (p float64) {
	for _, o := range r {
		p += o.P
	}
	return p
}

func printDist(w io.Writer, dist report.Dist, everyTotal bool) {
	rows := histogram(dist.Outcomes, everyTotal)
	width, tallest := len("Total"), 0.0
	for _, row := range rows {
		width, tallest = max(width, len(row.label())), max(tallest, row.chance())
	}
	fmt.Fprintf(w, "%s: mean %s, standard deviation %s\n\n", strong.Render(dist.Expr.String()),
		shortDecimal(dist.Mean), shortDecimal(dist.Deviation))
	const columns = "%*s  %12s  %12s  %12s  %s"
	heading := fmt.Sprintf(columns, width, "Total", "Chance", "At least", "At most", "")
	exact := dist.Outcomes[0].Fraction != ""
	_, ends := dist.Expr.Max()
	starts := dist.Expr.Min() != math.MinInt
	if exact {
		heading += strings.Repeat(" ", histogramWidth+2) + "Exactly"
	}
	fmt.Fprintln(w, faint.Render(strings.TrimRight(heading, " ")))
	for i, row := range rows {
		bar := histogramBar(row.chance() / tallest)
		if exact {
			bar = fmt.Sprintf("%-*s  %s", histogramWidth, bar, row[0].Fraction)
		}
		line := fmt.Sprintf(columns, width, row.label(), finePercent(row.chance(), len(rows) == 1),
			finePercent(row[0].AtLeast, i == 0 && (starts || dist.CutOff == 0)),
			finePercent(row[len(row)-1].AtMost, i == len(rows)-1 && (ends || dist.CutOff == 0)), bar)
		fmt.Fprintln(w, strings.TrimRight(line, " "))
	}
	if len(rows) < len(dist.Outcomes) {
		fmt.Fprintf(w, "\n%d totals share these rows; --all lists each one.\n", len(dist.Outcomes))
	}
	if dist.CutOff > 0 {
		fmt.Fprintf(w, "\nExplosions have no end: rolls with a chance of %.1e in all are left out.\n", dist.CutOff)
	}
}

// histogram gives each outcome a row, unless there are so many that the shape would not fit on a screen.
func histogram(outcomes []report.Outcome, everyTotal bool) (rows []histogramRow) {
	from, to, band := 0, len(outcomes), 1
	if !everyTotal && (len(outcomes) > histogramRows || outcomes[to-1].AtLeast < 1e-9 && to > histogramBands) {
		for outcomes[from].AtMost < histogramTail {
			from++
		}
		for outcomes[to-1].AtLeast < histogramTail {
			to--
		}
	}
	if !everyTotal && to-from > histogramRows {
		band = roundStep(float64(outcomes[to-1].Value-outcomes[from].Value) / histogramBands)
	}
	start := 0
	for i := 1; i <= len(outcomes); i++ {
		if i == len(outcomes) || from <= i && i <= to && bandOf(outcomes[i].Value, band) != bandOf(outcomes[i-1].Value, band) {
			rows, start = append(rows, outcomes[start:i]), i
		}
	}
	return rows
}

// bandOf puts 1 to 10 together, then 11 to 20, as dice tables do.
func bandOf(value, band int) float64 { return math.Ceil(float64(value) / float64(band)) }

// roundStep returns the first of 1, 2, 5, 10, 20, 50... that is at least least.
func roundStep(least float64) int {
	for power := 1; ; power *= 10 {
		for _, step := range [...]int{power, 2 * power, 5 * power} {
			if float64(step) >= least {
				return step
			}
		}
	}
}

// finePercent never rounds what is possible to 0%, nor what is not certain to 100%.
func finePercent(p float64, certain bool) string {
	switch {
	case certain:
		return "100%"
	case p >= 0.99995:
		return ">99.99%"
	case p >= 0.0001:
		return strconv.FormatFloat(100*p, 'f', 2, 64) + "%"
	case p >= 1e-7:
		return fmt.Sprintf("1 in %.0f", 1/p)
	case p >= 1e-300:
		return "1 in " + strings.NewReplacer("+0", "", "+", "").Replace(strconv.FormatFloat(1/p, 'e', 1, 64))
	default:
		return "<1 in 1e300"
	}
}

func shortDecimal(x float64) string {
	if x != 0 && math.Abs(x) < 0.001 {
		return strconv.FormatFloat(x, 'g', 3, 64)
	}
	return strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(x, 'f', 4, 64), "0"), ".")
}
