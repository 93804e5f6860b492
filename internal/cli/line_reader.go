package cli

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/term"

	"github.com/scarbook/scarbook/input"
)

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

// lineReader reads lines from a keyboard, with editing, history and completion, or else from a file.
type lineReader struct {
	screen *terminal
	editor *term.Terminal // nil for a file
	file   *bufio.Scanner
	count  int // lines so far
}

// keyboard passes on Ctrl-C as [dropLine]. The editor would take it for the end of all input.
type keyboard struct{ io.Reader }

const (
	ctrlC    = 3
	dropLine = 7 // Ctrl-G, for which the editor has no use
)

func (k keyboard) Read(keys []byte) (int, error) {
	n, err := k.Reader.Read(keys)
	copy(keys, bytes.ReplaceAll(keys[:n], []byte{ctrlC}, []byte{dropLine}))
	return n, err
}

// newLineReader takes a function that lists what could follow the words of a line.
func newLineReader(screen *terminal, offers func(before []string) []string) *lineReader {
	r := &lineReader{screen: screen, file: bufio.NewScanner(screen.in)}
	if !isTerminal(os.Stdin) || !isTerminal(os.Stderr) {
		return r
	}
	r.editor = term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{keyboard{screen.in}, screen.err}, "")
	r.editor.AutoCompleteCallback = func(line string, at int, key rune) (string, int, bool) {
		if key == dropLine && line == "" {
			fmt.Fprintln(r.editor, "'quit' or Ctrl-D leaves.")
		}
		if key != '\t' {
			return "", 0, key == dropLine
		}
		start := strings.LastIndex(line[:at], " ") + 1
		word := completeWord(line[start:at], offers(splitWords(line[:start])))
		return line[:start] + word + line[at:], start + len(word), true
	}
	return r
}

func (r *lineReader) atKeyboard() bool { return r.editor != nil }

// read returns the next line, or io.EOF. A file's lines are echoed, less its comments, so that the output reads as a transcript.
func (r *lineReader) read(prompt string) (string, error) {
	if r.atKeyboard() {
		return r.edit(prompt)
	}
	for r.file.Scan() {
		r.count++
		if line := strings.TrimPrefix(r.file.Text(), "\ufeff"); !strings.HasPrefix(line, "#") {
			fmt.Fprintln(r.screen.styled(), faint.Render(prompt)+input.Printable(line))
			return line, r.screen.out.Flush()
		}
	}
	return "", cmp.Or(input.At(r.file.Err()), io.EOF)
}

// edit has the terminal raw only while a line is typed, so that commands print and take Ctrl-C as they always do.
func (r *lineReader) edit(prompt string) (string, error) {
	stdin := int(os.Stdin.Fd())
	cooked, err := term.MakeRaw(stdin)
	if err != nil {
		return "", err
	}
	if width, height, err := term.GetSize(int(os.Stderr.Fd())); err == nil && width > 0 {
		_ = r.editor.SetSize(width, height) // it only redraws
	}
	r.editor.SetPrompt(prompt)
	line, err := r.editor.ReadLine()
	if restored := term.Restore(stdin, cooked); errors.Is(err, io.EOF) {
		fmt.Fprintln(r.screen.err)
	} else {
		err = cmp.Or(err, restored)
	}
	return line, err
}

// completeWord goes on with a word for as long as the offers that it begins agree.
func completeWord(begun string, offers []string) string {
	offers = slices.DeleteFunc(offers, func(offer string) bool { return !strings.HasPrefix(offer, strings.ToLower(begun)) })
	if len(offers) == 0 {
		return begun
	}
	first, last := slices.Min(offers), slices.Max(offers)
	if first == last {
		return first + " "
	}
	shared := 0
	for shared < len(first) && first[shared] == last[shared] {
		shared++
	}
	return strings.ToValidUTF8(first[:shared], "")
}

// splitWords splits a line at spaces that are outside quotes. Unlike a shell, it takes a quote
// to open only at the start of a word or after its =, so that "a goat's leg" needs no escaping.
func splitWords(line string) (words []string) {
	word := regexp.MustCompile(`([^\s="']+=)?(?:"([^"]*)"|'(.*?)')(?:\s|$)|(\S+)`)
	for _, parts := range word.FindAllStringSubmatch(line, -1) {
		words = append(words, strings.Join(parts[1:], ""))
	}
	return words
}
