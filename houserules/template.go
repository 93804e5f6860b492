package houserules

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/scarbook/scarbook/input"
)

// Template returns a house-rules file with every setting and table in force, each under a line that says what it is.
func (r *Rules) Template() ([]byte, error) {
	var file bytes.Buffer
	file.WriteString("# House rules for Scarbook. Change what you like, and delete the rest if you wish:\n" +
		"# whatever is left out keeps its usual value. [ours] marks Scarbook's own rulings.\n\n")
	fmt.Fprintf(&file, "# The harm system: %s.\nrules: %s\n\nsettings:", input.List("or", r.Names()), r.Name())
	for _, chapter := range r.Chapters() {
		fmt.Fprintf(&file, "\n  # ---- %s ----\n", chapter.Title)
		for _, field := range chapter.Fields {
			const rowALine = 2
			var text strings.Builder
			if err := input.WriteYAML(&text, map[string]input.Field{field.Key: field}, rowALine); err != nil {
				return nil, err
			}
			fmt.Fprintf(&file, "\n  # %s\n", describe(field))
			for line := range strings.Lines(text.String()) {
				file.WriteString("  " + line)
			}
		}
	}
	return file.Bytes(), nil
}

func describe(field input.Field) string {
	words := field.Doc()
	if options := field.Options(); len(options) > 0 {
		words += " (" + strings.Join(options, " | ") + ")"
	}
	if field.Ours() {
		words += " [ours]"
	}
	return words
}
