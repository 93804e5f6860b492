package cli

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"regexp"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"

	"github.com/scarbook/scarbook/input"
)

// The few styles that all commands share. They use the terminal's own palette, so they suit light and dark.
var (
	strong = lipgloss.NewStyle().Bold(true)
	faint  = lipgloss.NewStyle().Faint(true)
	blood  = lipgloss.NewStyle().Foreground(lipgloss.Red)
)

// terminal is where a command reads and prints.
type terminal struct {
	in   io.Reader
	out  *bufio.Writer // flushed when the command ends
	err  io.Writer
	json bool
	// compact leaves JSON unindented, where indenting would take longer than working it out.
	compact bool
}

// show prints result as JSON if that was asked for, and otherwise lets forPeople print it.
func show[T any](term *terminal, result T, forPeople func(io.Writer, T)) error {
	if !term.json {
		forPeople(term.styled(), result)
		return nil
	}
	encoder := json.NewEncoder(term.out)
	encoder.SetEscapeHTML(false)
	if !term.compact {
		encoder.SetIndent("", "  ")
	}
	return encoder.Encode(result)
}

// styled returns standard output, less any styles that a pipe or NO_COLOR rules out.
func (t *terminal) styled() io.Writer { return unstyle(t.out, os.Stdout) }

// styledErr is the same for standard error.
func (t *terminal) styledErr() io.Writer { return unstyle(t.err, os.Stderr) }

func unstyle(w io.Writer, destination *os.File) io.Writer {
	profile := colorprofile.NoTTY
	if os.Getenv("NO_COLOR") == "" {
		profile = colorprofile.Detect(destination, os.Environ())
	}
	return &colorprofile.Writer{Forward: w, Profile: profile}
}

// readFile passes the named file, or standard input for "-", to read.
func readFile[T any](term *terminal, path string, read func(name string, r io.Reader) (T, error)) (T, error) {
	if path == "-" {
		return read("stdin", term.in)
	}
	file, err := os.Open(path)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		var none T
		return none, &input.Error{File: path, Cause: fmt.Sprint(pathErr.Err)}
	}
	result, err := read(path, file)
	return result, errors.Join(err, file.Close())
}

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
