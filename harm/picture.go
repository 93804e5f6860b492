package harm

import (
	"fmt"
	"slices"
	"strings"

	"github.com/scarbook/scarbook/sheet"
)

// Picture is a body as its system sees it, in terms that any screen can draw.
type Picture struct {
	Summary string         `json:"summary"` // in a few words, numbers and all: "7 of 11 HP"
	Toll    sheet.Severity `json:"toll"`    // how hurt it looks to a stranger
	Gauges  []Gauge        `json:"gauges,omitempty"`
	Figure  []Limb         `json:"figure,omitempty"`  // a [sheet.Part] each, or none if the system has no use for a body
	Shield  Piece          `json:"shield,omitempty"`  // beside the figure
	Effects []string       `json:"effects,omitempty"` // "Disadvantage", "in shock"
}

// Gauge is a number to draw.
type Gauge struct {
	Label string     `json:"label"`
	Style GaugeStyle `json:"style"`
	Value int        `json:"value"`
	Max   int        `json:"max"`
	Sides int        `json:"sides,omitempty"` // of each die
	Marks []string   `json:"marks,omitempty"` // the name of each box, where it has one
}

// GaugeStyle is how to draw a gauge.
type GaugeStyle string

// The styles of gauge.
const (
	Bar   GaugeStyle = "bar"   // drains
	Dice  GaugeStyle = "dice"  // Value are left of Max
	Boxes GaugeStyle = "boxes" // fill with harm
)

// Limb is one part of a figure.
type Limb struct {
	Part   sheet.Part     `json:"part"`
	Harm   sheet.Severity `json:"harm"`
	Word   string         `json:"word,omitempty"` // for the harm: "Injured"
	Armor  sheet.Grade    `json:"armor"`
	Broken bool           `json:"broken,omitempty"` // the armour is shattered
}

// Piece is whether there is a shield, and whether it is whole.
type Piece string

// The states of a shield. The empty one is no shield.
const (
	Whole     Piece = "whole"
	Shattered Piece = "shattered"
)

// Figure returns a picture of a sheet's armour and shield, with the worst wound on each part.
// partOf says where to draw a wound.
func (c *Common) Figure(s *sheet.Sheet, b Body, partOf func(Wound) (sheet.Part, bool)) Picture {
	picture := Picture{Summary: WoundSummary(b), Toll: b.Worst()}
	for _, part := range sheet.Parts {
		picture.Figure = append(picture.Figure, Limb{Part: part, Armor: c.Hide(s, part)})
	}
	for _, w := range b.Wounds {
		if part, placed := partOf(w); placed && w.Severity >= picture.Figure[part].Harm {
			picture.Figure[part].Harm, picture.Figure[part].Word = w.Severity, w.Name
		}
	}
	if s.Shield {
		picture.Shield = Whole
	}
	return picture
}

// PartOf returns the part that a wound's place names.
func PartOf(w Wound) (part sheet.Part, ok bool) {
	position := slices.Index(sheet.PartNames, w.Place)
	return sheet.Part(position), position >= 0
}

// WoundSummary lists a body's wounds in a line.
func WoundSummary(b Body) string {
	var titles []string
	count := map[string]int{}
	for _, w := range b.Wounds {
		if count[w.Title()]++; count[w.Title()] == 1 {
			titles = append(titles, w.Title())
		}
	}
	for i, title := range titles {
		if count[title] > 1 {
			titles[i] = fmt.Sprintf("%s ×%d", title, count[title])
		}
	}
	if len(titles) == 0 {
		return Unhurt
	}
	return strings.Join(titles, ", ")
}

// Share returns the severity of having lost so much of what would kill. It undoes [Hazard.Points].
func Share(lost, toKill int) sheet.Severity {
	if lost <= 0 {
		return sheet.Unharmed
	}
	return sheet.Severity(min(max(lost*int(sheet.Incurable)/max(1, toKill), int(sheet.Light)), int(sheet.Lethal)))
}
