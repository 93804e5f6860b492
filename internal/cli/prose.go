package cli

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/dustin/go-humanize"

	"github.com/scarbook/scarbook/input"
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

// joinWords joins those of the parts that are not empty.
func joinWords(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), separator)
}

func printList(w io.Writer, title string, lines []string) {
	if len(lines) > 0 {
		fmt.Fprintf(w, "\n%s\n", strong.Render(title))
	}
	for _, line := range lines {
		fmt.Fprintln(w, "  "+strings.ReplaceAll(lipgloss.Wrap(line, 94, ""), "\n", "\n    "))
	}
}

// when returns a word if a thing is so, for joinWords.
func when(so bool, word string) string {
	if so {
		return word
	}
	return ""
}

func styledIfAny(style lipgloss.Style, text string) string {
	if text == "" {
		return ""
	}
	return style.Render(text)
}

func thousands(n int64) string { return humanize.Comma(n) }

func counted(n int, noun string) string { return thousands(int64(n)) + " " + input.Plural(n, noun) }
