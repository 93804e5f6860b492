package cli

import (
	"fmt"
	"io"
	"math"
	"strings"

	"charm.land/lipgloss/v2"
)

// padded fills text out to a width on the screen.
func padded(text string, width int) string {
	return text + strings.Repeat(" ", max(0, width-lipgloss.Width(text)))
}

func headings(words ...string) []string {
	for i, word := range words {
		words[i] = faint.Render(word)
	}
	return words
}

// printColumns lines up rows of cells, and wraps the last of each.
func printColumns(w io.Writer, indent string, rows [][]string) {
	widths := map[int]int{}
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], lipgloss.Width(cell))
		}
	}
	for _, row := range rows {
		start, last := indent, row[len(row)-1]
		for i, cell := range row[:len(row)-1] {
			start += padded(cell, widths[i]+2)
		}
		if last == "" {
			fmt.Fprintln(w, strings.TrimRight(start, " "))
		}
		printWrapped(w, start, strings.Repeat(" ", lipgloss.Width(start)), last)
	}
}

// printFigures prints a table under a faint header: labels on the left, and the rest flush right.
func printFigures(w io.Writer, rows [][]string) {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], lipgloss.Width(cell), len("100.0%"))
		}
	}
	for r, row := range rows {
		line := padded(row[0], widths[0])
		for i, cell := range row[1:] {
			line += strings.Repeat(" ", 2+widths[i+1]-lipgloss.Width(cell)) + cell
		}
		if line = strings.TrimRight(line, " "); r == 0 {
			line = faint.Render(line)
		}
		fmt.Fprintln(w, line)
	}
}

// histogramWidth is the length of a whole bar.
const histogramWidth = 24

func histogramBar(share float64) string {
	eighths := int(math.Round(share * histogramWidth * 8))
	return strings.Repeat("█", eighths/8) + [...]string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}[eighths%8]
}
