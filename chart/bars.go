package chart

import (
	"cmp"
	"fmt"
	"slices"
)

// Bars shows a level bar for each row, made of one part or of several end to end.
type Bars struct {
	Title string
	Parts []Part // named in a key, if there are several
	Rows  []Row
	Full  float64 // the length of a bar that fills the chart; 0 is that of the longest
}

// Part is what one stretch of each bar stands for.
type Part struct {
	Name   string
	Colour Colour
}

// Row is one bar.
type Row struct {
	Label  string
	Values []Value // one for each part
}

// Value is a figure, and how to write it.
type Value struct {
	Size float64
	Text string
}

func (b Bars) title() string { return b.Title }

func (r Row) total() (sum float64) {
	for _, value := range r.Values {
		sum += value.Size
	}
	return sum
}

func (b Bars) draw(c *canvas) float64 {
	const barHeight, pitch = 22, 27
	longest, left, right := 1e-9, 0.0, c.width
	for _, row := range b.Rows {
		longest, left = max(longest, row.total()), max(left, widthOf(row.Label))
		if len(b.Parts) == 1 {
			right = min(right, c.width-widthOf(row.Values[0].Text)-10)
		}
	}
	left = min(left, c.width*0.35)
	y := b.drawKey(c)
	for _, row := range b.Rows {
		c.text(left, y+16, fit(row.Label, left), atEnd)
		x := left + 8
		for i, value := range row.Values {
			width := value.Size / cmp.Or(b.Full, longest) * (right - left - 8)
			if width > 0 { // a gap parts neighbours whose colours a reader cannot
				c.box(x, y, max(width-1.5, 0.5), barHeight, b.Parts[i].Colour, fmt.Sprintf("%s, %s: %s", row.Label, b.Parts[i].Name, value.Text))
			}
			labelPart(c, x, y+16, width, b.Parts, i, value.Text)
			x += width
		}
		y += pitch
	}
	return y
}

// labelPart writes a figure after a plain bar, or inside a part with as much as has room.
func labelPart(c *canvas, x, y, width float64, parts []Part, i int, figure string) {
	if len(parts) == 1 {
		c.text(x+width+5, y, figure, "")
		return
	}
	for _, text := range []string{parts[i].Name + " " + figure, figure} {
		if widthOf(text)+8 <= width {
			c.text(x+width/2, y, text, centred+` fill="#000"`)
			return
		}
	}
}

func (b Bars) drawKey(c *canvas) (bottom float64) {
	if len(b.Parts) < 2 {
		return 0
	}
	x, y := 0.0, 0.0
	for _, part := range b.Parts {
		name := fit(part.Name, c.width-20)
		if x > 0 && x+17+widthOf(name) > c.width {
			x, y = 0, y+lineHeight
		}
		c.box(x, y+3, 12, 12, part.Colour, part.Name)
		c.text(x+17, y+14, name, "")
		x += widthOf(name) + 34
	}
	return y + lineHeight + 8
}

// Columns is a histogram.
type Columns struct {
	Title   string
	XTitle  string
	Columns []Column
}

// Column is one upright bar.
type Column struct {
	Label string
	Value
}

func (h Columns) title() string { return h.Title }

func (h Columns) draw(c *canvas) float64 {
	const top, bottom = 18, 130
	if len(h.Columns) == 0 {
		return 0
	}
	tallest := slices.MaxFunc(h.Columns, func(a, b Column) int { return cmp.Compare(a.Size, b.Size) }).Size
	pitch := min(c.width/float64(len(h.Columns)), 72)
	free := 0.0
	for i, column := range h.Columns {
		x, height := pitch*float64(i), (bottom-top)*column.Size/max(tallest, 1e-9)
		c.box(x+2, bottom-height, max(pitch-4, 1), height, Blue, column.Label+": "+column.Text)
		if widthOf(column.Text)*0.85 <= pitch+2 {
			c.text(x+pitch/2, bottom-height-4, column.Text, centred+` font-size="12"`)
		}
		if half := widthOf(column.Label) / 2; x+pitch/2-half >= free {
			c.text(x+pitch/2, bottom+lineHeight, column.Label, centred)
			free = x + pitch/2 + half + 2
		}
	}
	right := pitch * float64(len(h.Columns))
	c.rule(0, right, bottom)
	c.text(right/2, bottom+2.1*lineHeight, h.XTitle, centred+` font-style="italic"`)
	return bottom + 2.5*lineHeight
}
