// Package chart draws charts as SVG, for a page or for a file of their own.
//
// Text takes the colour of the page, and the series' colours show on light and dark alike. Colour is never the
// only mark: lines are named at their ends, and every figure is also in words.
package chart

import (
	"encoding/xml"
	"fmt"
	"strings"
	"unicode/utf8"
)

// Chart is [Lines], [Bars] or [Columns].
type Chart interface {
	title() string
	// draw returns the height that it used.
	draw(c *canvas) float64
}

// Colour is a series' colour.
type Colour string

// The colours, each with a contrast of at least 3 to 1 on both paper and slate.
const (
	Blue   Colour = "#3f80c4"
	Red    Colour = "#d1453b"
	Green  Colour = "#4c9141"
	Ochre  Colour = "#ad7a10"
	Purple Colour = "#9a66c4"
	Teal   Colour = "#17918f"
	Grey   Colour = "#8a8172"
)

var palette = []Colour{Blue, Red, Green, Ochre, Purple, Teal, Grey}

// Sizes, in pixels.
const (
	fontSize   = 14
	lineHeight = 18
	charWidth  = 7.4 // generous for a serif face, since the reader's is not known
)

// Inline returns an svg element for an HTML page, which shows the title. It needs no style sheet.
func Inline(chart Chart, width int) string {
	c := &canvas{width: float64(width)}
	height := chart.draw(c)
	return fmt.Sprintf(`<svg class="chart" viewBox="0 0 %d %.0f" width="%[1]d" role="img" aria-label="%[3]s" font-size="%d" fill="currentColor">%s</svg>`,
		width, height, escape(chart.title()), fontSize, c.String())
}

// File returns a whole SVG file, with the title, on a background that follows the reader's light or dark theme.
func File(chart Chart) string {
	const width, margin = 680, 16
	heading, body := &canvas{}, &canvas{width: width}
	top := float64(margin)
	for _, line := range wrap(chart.title(), width*0.9) {
		top += lineHeight
		heading.text(margin, top, line, `font-weight="bold"`)
	}
	height := top + chart.draw(body) + 1.5*margin
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %.0f" width="%[1]d" role="img" font-family="Palatino, Georgia, serif" font-size="%[3]d" color="#2b2118" fill="currentColor">
<title>%s</title>
<style>@media (prefers-color-scheme: dark) { svg { color: #eadfc6 } .paper { fill: #251f19 } }</style>
<rect class="paper" width="100%%" height="100%%" rx="4" fill="#faf4e4"/>
%s<g transform="translate(%d %.0f)">
%s</g>
</svg>
`, width+2*margin, height, fontSize, escape(chart.title()), heading.String(), margin, top+margin/2, body.String())
}

// canvas gathers elements. Users' text reaches it only through escape.
type canvas struct {
	strings.Builder
	width float64
}

const (
	centred = `text-anchor="middle"`
	atEnd   = `text-anchor="end"`
)

func (c *canvas) text(x, y float64, text, attributes string) {
	fmt.Fprintf(c, "<text x=\"%.1f\" y=\"%.1f\" %s>%s</text>\n", x, y, attributes, escape(text))
}

// rule draws a faint level line.
func (c *canvas) rule(x1, x2, y float64) {
	fmt.Fprintf(c, "<path d=\"M%.1f %.1fH%.1f\" stroke=\"currentColor\" opacity=\".2\"/>\n", x1, y, x2)
}

func (c *canvas) box(x, y, width, height float64, colour Colour, tip string) {
	fmt.Fprintf(c, "<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" fill=\"%s\"><title>%s</title></rect>\n",
		x, y, width, height, escape(string(colour)), escape(tip))
}

func escape(text string) string {
	var escaped strings.Builder
	_ = xml.EscapeText(&escaped, []byte(text)) // a Builder cannot fail
	return escaped.String()
}

func widthOf(text string) float64 { return charWidth * float64(utf8.RuneCountInString(text)) }

func widest(texts []string) (width float64) {
	for _, text := range texts {
		width = max(width, widthOf(text))
	}
	return width
}

// fit shortens text to a width.
func fit(text string, width float64) string {
	if widthOf(text) <= width+1 {
		return text
	}
	return fmt.Sprintf("%.*s…", max(1, int(width/charWidth)-1), text)
}

func wrap(text string, width float64) (lines []string) {
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && widthOf(lines[last]+" "+word) <= width {
			lines[last] += " " + word
		} else {
			lines = append(lines, fit(word, width))
		}
	}
	return lines
}
