package input

import (
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf16"

	"golang.org/x/text/unicode/norm"
)

var oddSpaces = strings.NewReplacer("\u00a0", " ", "\u202f", " ", "\u2007", " ", "\u2009", " ", "\u3000", " ", "\u200b", "", "\ufeff", "")

var (
	// A | or > that starts a block of text, which is kept as it was written.
	blockStart = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[:-] +[|>][-+0-9]*\s*(#.*)?$`) })
	// An escaped backslash, or the two halves in which JSON escapes an emoji.
	escapes = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`\\\\|(?i:\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2})`)
	})
	// Curly quotes round a whole key or value.
	curlyQuoted     = curlyAfter(`^\s*(?:- +)*|: +`, `$|: |:$| #`)
	curlyInBrackets = curlyAfter(`^\s*(?:- +)*|: +|[\[{,] *`, `$|: |:$| #|[,\]}]`)
)

func curlyAfter(before, after string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(` + before + `)[“„‘]([^“”„"\\]*?)[”“’](\s*(?:` + after + `))`)
	})
}

// mend undoes what word processors, web pages and the tab key do to YAML. It keeps every line where it was.
func mend(text string) string {
	text = strings.ReplaceAll(strings.ReplaceAll(norm.NFC.String(text), "\r\n", "\n"), "\r", "\n")
	lines := strings.Split(text, "\n")
	tabbed := !strings.Contains("\n"+text, "\n ") // among spaces, nobody can tell how wide a tab was
	blockIndent := -1
	for i, line := range lines {
		spaced := line
		if !isASCII(line) {
			spaced = oddSpaces.Replace(line)
		}
		if tabbed {
			line, spaced = untab(line), untab(spaced)
		}
		content := strings.TrimLeft(spaced, " ")
		indent := len(spaced) - len(content)
		if blockIndent >= 0 && (indent > blockIndent || strings.TrimSpace(content) == "") {
			lines[i] = spaced[:indent] + strings.TrimLeft(line, " \u00a0")
			continue
		}
		if lines[i], blockIndent = mendLine(spaced), -1; strings.ContainsAny(content, "|>") && blockStart().MatchString(content) {
			blockIndent = indent
			if key := strings.TrimLeft(content, "- "); !strings.ContainsAny(key[:1], "|>") {
				blockIndent += len(content) - len(key)
			}
		}
	}
	return strings.Join(lines, "\n")
}

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII })
}

func joinSurrogates(escape string) string {
	if escape == `\\` {
		return escape
	}
	pair, _ := strconv.ParseUint(escape[2:6]+escape[8:], 16, 32) // the pattern matched hex digits
	return string(utf16.DecodeRune(rune(pair>>16), rune(pair&0xffff)))
}

func untab(line string) string {
	content := strings.TrimLeft(line, "\t")
	return strings.Repeat("  ", len(line)-len(content)) + content
}

func mendLine(line string) string {
	content := strings.TrimLeft(line, " \t")
	if strings.TrimSpace(content) == "" || strings.HasPrefix(line, "```") {
		return ""
	}
	if strings.Contains(line, `\u`) {
		line = escapes().ReplaceAllStringFunc(line, joinSurrogates)
	}
	for _, bullet := range []string{"– ", "— ", "• ", "-\t"} {
		if rest, found := strings.CutPrefix(content, bullet); found {
			line = line[:len(line)-len(content)] + "- " + rest
		}
	}
	// Curly quotes inside straight ones are text.
	if !strings.ContainsAny(line, "“„‘") || strings.Contains(line, `"`) || strings.Contains(line, ": '") || strings.Contains(line, "- '") {
		return line
	}
	curly := curlyQuoted
	if strings.ContainsAny(line, "[]{}") || strings.HasSuffix(line, ",") {
		curly = curlyInBrackets
	}
	for range 2 { // neighbours share the comma or colon between them
		line = curly().ReplaceAllString(line, `$1"$2"$3`)
	}
	return line
}
