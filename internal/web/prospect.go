package web

import (
	"strings"

	"github.com/scarbook/scarbook/harm"
)

func isSpared(p harm.Prospect) bool { return p.Verdict == harm.Miss || p.Verdict == harm.Unhurt }

// stripe is one stretch of a bar of odds.
type stripe struct {
	From, Width float64
	Class       string
}

func stripesOf(prospects []harm.Prospect) []stripe {
	stripes := make([]stripe, len(prospects))
	from := 0.0
	for i, p := range prospects {
		stripes[i] = stripe{From: from, Width: p.P, Class: p.Condition.String()}
		if isSpared(p) {
			stripes[i].Class = "spared"
		}
		from += p.P
	}
	return stripes
}

func prospectsInWords(prospects []harm.Prospect) string {
	parts := make([]string, len(prospects))
	for i, p := range prospects {
		ending := p.Verdict
		if p.Condition != harm.Standing && ending != p.Condition.String() {
			ending += " and " + p.Condition.String()
		}
		parts[i] = ending + "\u00a0" + percent(p.P)
	}
	return strings.Join(parts, " · ")
}
