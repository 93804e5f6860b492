package chart

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Lines shows how some series change along a row of values.
type Lines struct {
	Title   string
	XTitle  string
	X       []string // spaced by their size if they are rising numbers, and otherwise evenly
	Series  []Series
	Percent bool // the series are chances, from 0 to 1
}

// Series is one line.
type Series struct {
	Name string
	Y    []float64 // one for each X, and not negative; NaN leaves a gap
}

// markers tell lines apart without colour. Each is a path around the origin.
var markers = []string{
	"m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0", "m-3.5-3.5h7v7h-7z", "m0-5 5 8.5h-10z", "m0-5 5 5-5 5-5-5z", "m0 5 5-8.5h-10z",
	"m-1.5-5h3v3.5h3.5v3h-3.5v3.5h-3v-3.5h-3.5v-3h3.5z",
}

func (l Lines) title() string { return l.Title }

// plot is the frame that the lines are drawn in.
type plot struct {
	top, bottom float64
	x           []float64
	most        float64 // the value at the top
}

func (p plot) y(value float64) float64 { return p.bottom - (p.bottom-p.top)*value/p.most }

func (l Lines) draw(c *canvas) float64 {
	names := make([]string, len(l.Series))
	for i, series := range l.Series {
		names[i] = series.Name
	}
	const left = 46
	nameWidth := min(widest(names), c.width*0.33)
	right := c.width - nameWidth - 30
	p := plot{top: 10, bottom: 10 + max(min(c.width*0.62, 260), lineHeight*float64(len(l.Series))), x: l.spread(left+6, right)}
	step, steps := l.scale()
	p.most = step * float64(steps)
	for i := range steps + 1 {
		value := step * float64(i)
		c.rule(left, right, p.y(value))
		c.text(left-4, p.y(value)+4, l.figure(value, 4), atEnd)
	}
	l.labelX(c, p)
	c.text((left+right)/2, p.bottom+2.3*lineHeight, fit(l.XTitle, right), centred+` font-style="italic"`)
	for i := range l.Series {
		l.drawSeries(c, p, i)
	}
	for i, y := range l.nameHeights(p) {
		c.marker(right+18, y, i, names[i])
		c.text(right+27, y+4, fit(names[i], nameWidth), "")
	}
	return p.bottom + 2.7*lineHeight
}

func (l Lines) figure(value float64, digits int) string {
	if l.Percent {
		return strconv.FormatFloat(100*value, 'g', digits, 64) + "%"
	}
	return strconv.FormatFloat(value, 'g', digits+2, 64)
}

// scale returns a round step, and how many of them hold every value.
func (l Lines) scale() (step float64, steps int) {
	most := 0.01
	for _, series := range l.Series {
		for _, y := range series.Y {
			if y > most {
				most = y
			}
		}
	}
	power := math.Pow(10, math.Floor(math.Log10(most/5)))
	for _, times := range []float64{1, 2, 5, 10} {
		if step = times * power; most/step <= 5+1e-9 {
			break
		}
	}
	return step, int(math.Ceil(most/step - 1e-9))
}

func (l Lines) spread(left, right float64) []float64 {
	at := make([]float64, len(l.X))
	numeric := true
	for i, label := range l.X {
		n, err := strconv.Atoi(label)
		at[i] = float64(n)
		numeric = numeric && err == nil && (i == 0 || at[i] > at[i-1])
	}
	x := make([]float64, len(at))
	for i := range x {
		share := 0.5
		if last := len(x) - 1; last > 0 && numeric {
			share = (at[i] - at[0]) / (at[last] - at[0])
		} else if last > 0 {
			share = float64(i) / float64(last)
		}
		x[i] = left + share*(right-left)
	}
	return x
}

// labelX labels as many of the values as have room.
func (l Lines) labelX(c *canvas, p plot) {
	room := min(widest(l.X), 96)
	free := math.Inf(-1)
	for i, x := range p.x {
		label := fit(l.X[i], room)
		if half := widthOf(label) / 2; x-half >= free {
			c.text(x, p.bottom+lineHeight, label, centred)
			free = x + half + 4
		}
	}
}

func (l Lines) drawSeries(c *canvas, p plot, i int) {
	var path strings.Builder
	pen := "M"
	for j, y := range l.Series[i].Y {
		if math.IsNaN(y) {
			pen = "M"
			continue
		}
		fmt.Fprintf(&path, "%s%.1f %.1f", pen, p.x[j], p.y(y))
		pen = "L"
	}
	fmt.Fprintf(c, "<path d=\"%s\" fill=\"none\" stroke=\"%s\" stroke-width=\"2\" stroke-linejoin=\"round\"/>\n", &path, palette[i%len(palette)])
	const mostMarkers = 24
	for j, y := range l.Series[i].Y {
		if !math.IsNaN(y) && j%(1+(len(l.X)-1)/mostMarkers) == 0 {
			c.marker(p.x[j], p.y(y), i, fmt.Sprintf("%s at %s: %s", l.Series[i].Name, l.X[j], l.figure(y, 3)))
		}
	}
}

func (c *canvas) marker(x, y float64, series int, tip string) {
	fmt.Fprintf(c, "<path d=\"M%.1f %.1f%s\" fill=\"%s\"><title>%s</title></path>\n",
		x, y, markers[series%len(markers)], palette[series%len(palette)], escape(tip))
}

// nameHeights puts each name as near the end of its line as the other names allow.
func (l Lines) nameHeights(p plot) []float64 {
	heights, order := make([]float64, len(l.Series)), make([]int, len(l.Series))
	for i, series := range l.Series {
		heights[i], order[i] = p.bottom, i
		for _, y := range series.Y {
			if !math.IsNaN(y) {
				heights[i] = p.y(y)
			}
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(heights[a], heights[b]) })
	limit := p.top
	for _, i := range order {
		heights[i] = max(heights[i], limit)
		limit = heights[i] + lineHeight
	}
	limit = p.bottom
	for _, i := range slices.Backward(order) {
		heights[i] = min(heights[i], limit)
		limit = heights[i] - lineHeight
	}
	return heights
}
