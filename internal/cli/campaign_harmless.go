package cli

import (
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/scarbook/scarbook/input"
)

// showHarmless is show for a campaign, which may have been restored from anyone's file.
// Of the characters that steer a terminal, it lets through only line breaks and styles.
func showHarmless[T any](term *terminal, result T, forPeople func(io.Writer, T)) error {
	return show(term, result, func(w io.Writer, result T) {
		var text strings.Builder
		forPeople(&text, result)
		styleOrText := regexp.MustCompile(`\x1b\[[0-9;]*m|\x1b|[^\x1b\n]+`)
		fmt.Fprint(w, styleOrText.ReplaceAllStringFunc(text.String(), func(part string) string {
			if len(part) > 1 && part[0] == '\x1b' {
				return part
			}
			return input.Printable(part)
		}))
	})
}
