package expedition

import (
	"fmt"

	"github.com/scarbook/scarbook/chart"
	"github.com/scarbook/scarbook/odds"
)

// Subject is what a chart shows.
type Subject string

// The subjects.
const (
	WhoComesHome Subject = "home"
	HowItEnds    Subject = "ending"
	DaysToHeal   Subject = "healing"
	Trouble      Subject = "trouble"
)

// Subjects lists the subjects.
var Subjects = []Subject{WhoComesHome, HowItEnds, DaysToHeal, Trouble}

var titles = map[Subject]string{
	WhoComesHome: "Who comes home", HowItEnds: "How it ends", DaysToHeal: "Days of healing", Trouble: "Where it first goes wrong",
}

// Title heads a chart of the subject.
func (s Subject) Title() string { return titles[s] }

// Chart draws one result in detail, or several side by side. There must be at least one.
func (rs Results) Chart(subject Subject) chart.Chart {
	bars := chart.Bars{Title: subject.Title(), Full: 1}
	switch subject {
	case WhoComesHome:
		bars.Parts = []chart.Part{
			{Name: "unscarred", Colour: chart.Green}, {Name: "scarred", Colour: chart.Ochre},
			{Name: "missing", Colour: chart.Grey}, {Name: "dead", Colour: chart.Red},
		}
		for _, m := range rs.fates() {
			bars.Rows = append(bars.Rows, chances(m.Name, m.Home-m.Scarred, m.Scarred, m.Missing, m.Dead))
		}
	case HowItEnds:
		bars.Parts = []chart.Part{{Name: "finished", Colour: chart.Green}, {Name: "turned back", Colour: chart.Ochre}, {Name: "nobody home", Colour: chart.Red}}
		for _, r := range rs {
			bars.Rows = append(bars.Rows, chances(r.Rules, r.Finished, r.TurnedBack, r.Lost))
		}
	case DaysToHeal:
		return rs.healingChart()
	case Trouble:
		return rs.troubleChart()
	}
	return bars
}

func chances(label string, ps ...float64) chart.Row {
	row := chart.Row{Label: label}
	for _, p := range ps {
		row.Values = append(row.Values, chart.Value{Size: p, Text: odds.Percent(p)})
	}
	return row
}

// fates returns the members of one result, or else the average member of each.
func (rs Results) fates() (members []Member) {
	if len(rs) == 1 {
		return rs[0].Members
	}
	for _, r := range rs {
		mean, n := Member{Name: r.Rules}, float64(len(r.Members))
		for _, m := range r.Members {
			mean.Home += m.Home / n
			mean.Scarred += m.Scarred / n
			mean.Missing += m.Missing / n
			mean.Dead += m.Dead / n
		}
		members = append(members, mean)
	}
	return members
}

func (rs Results) healingChart() chart.Chart {
	if len(rs) == 1 && len(rs[0].Healing.Bins) > 0 {
		columns := chart.Columns{Title: DaysToHeal.Title(), XTitle: "days until the last is well"}
		for _, bin := range rs[0].Healing.Bins {
			columns.Columns = append(columns.Columns, chart.Column{Label: bin.Label, Value: chart.Value{Size: bin.P, Text: odds.Percent(bin.P)}})
		}
		return columns
	}
	bars := chart.Bars{Title: DaysToHeal.Title() + ", on average", Parts: []chart.Part{{Name: "days", Colour: chart.Blue}}}
	for _, r := range rs {
		bars.Rows = append(bars.Rows, chart.Row{Label: r.Rules, Values: []chart.Value{{Size: r.Healing.Mean, Text: fmt.Sprintf("%.1f", r.Healing.Mean)}}})
	}
	return bars
}

// troubleChart leaves out the legs on which nothing goes wrong, and of several results shows each one's worst.
func (rs Results) troubleChart() chart.Chart {
	bars := chart.Bars{Title: Trouble.Title(), Parts: []chart.Part{{Name: "first loss, or turning back", Colour: chart.Red}}}
	for _, r := range rs {
		worst, goesWrong := r.Worst()
		switch {
		case !goesWrong && len(rs) == 1:
			bars.Rows = append(bars.Rows, chances("nowhere", 0))
		case !goesWrong:
			bars.Rows = append(bars.Rows, chances(r.Rules+": nowhere", 0))
		case len(rs) > 1:
			bars.Rows = append(bars.Rows, chances(r.Rules+": "+worst.Label, worst.WentWrong))
		}
		for _, l := range r.Legs {
			if len(rs) == 1 && l.WentWrong > 0 {
				bars.Rows = append(bars.Rows, chances(l.Label, l.WentWrong))
			}
		}
	}
	return bars
}
