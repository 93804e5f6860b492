package cli

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"
)

// proseWidth does not follow the terminal's, so that a seed always gives the same bytes.
const proseWidth = 100

// printWrapped prints text after first, and whatever does not fit on more lines after rest. Empty text prints nothing.
func printWrapped(w io.Writer, first, rest, text string) {
	if text == "" {
		return
	}
	const narrowest = 30
	wrapped := lipgloss.Wrap(text, max(narrowest, proseWidth-lipgloss.Width(rest)), "")
	fmt.Fprintln(w, first+strings.ReplaceAll(wrapped, "\n", "\n"+rest))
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

// joinWords joins those of the parts that are not empty.
func joinWords(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), separator)
}
