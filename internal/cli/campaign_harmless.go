package cli

import (
	"io"
	"regexp"
	"strings"

	"github.com/scarbook/scarbook/input"
)

// showHarmless is show for what may have come from a campaign, which may have been restored from anyone's file.
// Of the characters that steer a terminal, it lets through only line breaks and styles.
func showHarmless[T any](term *terminal, result T, forPeople func(io.Writer, T)) error {
	return show(term, result, func(w io.Writer, result T) {
		var printed strings.Builder
		forPeople(&printed, result)
		styleOrSteering := regexp.MustCompile(`\x1b\[[0-9;]*m|[^\P{Cc}\n]`)
		_, _ = io.WriteString(w, styleOrSteering.ReplaceAllStringFunc(printed.String(), func(found string) string { // Flush reports a failure
			if strings.HasSuffix(found, "m") {
				return found
			}
			return input.Printable(found)
		}))
	})
}
