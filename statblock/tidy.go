package statblock

import (
	"html"
	"regexp"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/width"
)

var typography = sync.OnceValue(func() *strings.Replacer {
	return strings.NewReplacer("’", "'", "‘", "'", "′", "'", "´", "'", "″", `"`, "”", `"`, "“", `"`,
		"–", "-", "—", "-", "−", "-", "‑", "-", "‐", "-", "⁄", "/", "½", " 1/2", "¼", " 1/4", "⅓", "1/3", "⅛", "1/8",
		"ﬁ", "fi", "ﬂ", "fl", "∗", "*", "•", "- ", "▶", "- ")
})

var (
	htmlTag  = lazyPattern(`</?[a-zA-Z][^<>]*>`)
	link     = lazyPattern(`!?\[([^\[\]]+)\]\((?:[/#.]|http|[\w%-]+\.(?:md|html))(?:[^()]|\([^()]*\))*\)`)
	wikiLink = lazyPattern(`\[\[(?:[^\[\]|]*\|)?([^\[\]]+)\]\]`)
	// Books that are saved as web pages mark their rows and headings with tags alone.
	htmlSilent = lazyPattern(`(?is)<(?:script|style|head)\b.*?</(?:script|style|head)>|<!--.*?-->`)
	htmlHead   = lazyPattern(`(?i)<h[1-6][^<>]*>`)
	htmlBreak  = lazyPattern(`(?i)<br[^<>]*>|</(?:p|tr|li|h[1-6]|div|table|dd)>|<table[^<>]*>`)
	htmlCell   = lazyPattern(`(?i)</t[dh]>`)
)

func lazyPattern(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

var (
	colourCode = lazyPattern("\x1b\\[[0-9;]*m")
	dataFence  = lazyPattern("(?i)\\A\\s*```(?:json|jsonl|ya?ml|csv|tsv|html|text|markdown|md)? *\n")
)

// unwrap undoes what copying does to a file: other line ends, a terminal's colours, hard spaces, a code fence round it all.
// Each line keeps its number.
func unwrap(text string) string {
	for _, change := range [...][2]string{{"\r\n", "\n"}, {"\r", "\n"}, {"\u00a0", " "}} {
		text = strings.ReplaceAll(text, change[0], change[1])
	}
	if strings.Contains(text, "\x1b") {
		text = colourCode().ReplaceAllString(text, "")
	}
	if inner, closed := strings.CutSuffix(strings.TrimRight(text, " \n"), "```"); closed && strings.Count(inner, "```") == 1 && dataFence().MatchString(inner) {
		return dataFence().ReplaceAllStringFunc(inner, func(fence string) string { return strings.Repeat("\n", strings.Count(fence, "\n")) })
	}
	return text
}

// restoreHardSpaces gives names back the hard spaces that their author put inside them.
// Where much of a file's spaces are hard, copying did that, and they stay plain.
func restoreHardSpaces(text string, monsters []Monster) {
	const hard, rare = "\u00a0", 10
	if count := strings.Count(text, hard); count == 0 || count*rare > strings.Count(text, " ") {
		return
	}
	written := map[string]string{}
	for piece := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune("\r\n\t\"#:|", r) }) {
		if piece = strings.TrimSpace(piece); strings.Contains(piece, hard) {
			written[strings.ReplaceAll(piece, hard, " ")] = piece
		}
	}
	for i := range monsters {
		if name, found := written[monsters[i].Name]; found && !monsters[i].IsGuessed("name") {
			monsters[i].Name = name
		}
	}
}

func looksLikeHTML(text string) bool {
	_, found := after(strings.TrimSpace(text), "<!doctype", "<html", "<body", "<table", "<div", "<h1", "<h2", "<h3", "<p>", "<p ")
	return found
}

// htmlToText lays a web page out as lines of text, with tabs between a table's cells.
func htmlToText(page string) string {
	page = strings.Join(strings.Fields(htmlSilent().ReplaceAllString(page, "")), " ")
	page = htmlHead().ReplaceAllString(page, "\n## ")
	page = htmlCell().ReplaceAllString(htmlBreak().ReplaceAllString(page, "\n"), "\t")
	page = strings.NewReplacer("<li>", "- ", "<hr />", "\n---\n", "<hr>", "\n---\n").Replace(page)
	return html.UnescapeString(htmlTag().ReplaceAllString(page, ""))
}

// unmark takes the markup and stray spaces out of a line, and leaves its words as they are.
func unmark(text string) string {
	if strings.Contains(text, "<") {
		text = htmlTag().ReplaceAllString(strings.ReplaceAll(text, "<br", " <br"), "")
	}
	if strings.Contains(text, "&") {
		text = html.UnescapeString(text)
	}
	if strings.Contains(text, "](") {
		text = link().ReplaceAllString(text, "$1")
	}
	if strings.Contains(text, "[[") {
		text = wikiLink().ReplaceAllString(text, "$1")
	}
	return squeeze(unemphasize(text))
}

// tidy is [unmark], with plain quotes, dashes and fractions for a typesetter's.
func tidy(text string) string { return plainMarks(unmark(text)) }

func plainMarks(text string) string {
	for i := range len(text) {
		if text[i] >= 0x80 {
			return typography().Replace(width.Fold.String(text))
		}
	}
	return text
}

// unemphasize drops Markdown's stars and underscores, but not the stars that books put after Hit Dice and names.
// Emphasis opens before a word, and only what was opened can close.
func unemphasize(text string) string {
	if !strings.ContainsAny(text, `*_\`) {
		return text
	}
	kept, open := make([]byte, 0, len(text)), 0
	for i := 0; i < len(text); i++ {
		c := text[i]
		if c == '\\' && strings.IndexByte(`*_[]#-+.`, at(text, i+1)) >= 0 {
			kept, i = append(kept, text[i+1]), i+1
			continue
		}
		if c != '*' && c != '_' {
			kept = append(kept, c)
			continue
		}
		run := len(text[i:]) - len(strings.TrimLeft(text[i:], text[i:i+1]))
		next := at(text, i+run)
		if strings.IndexByte("\x00 \t(|[", at(text, i-1)) >= 0 && (isLetter(next) || next == '#' || next >= 0x80 || run > 1 && isDigit(next)) {
			open += run
		} else {
			closed := min(open, run)
			kept, open = append(kept, text[i:i+run-closed]...), open-closed
		}
		i += run - 1
	}
	return string(kept)
}

const joiner = '\u200d' // holds emoji, and some scripts' letters, together

// squeeze makes each run of spaces one space, keeps tabs, and drops what does not print.
func squeeze(text string) string {
	text = strings.Map(func(r rune) rune {
		switch {
		case r >= ' ' && r < 0x7f || r == '\t' || r == joiner:
			return r
		case unicode.Is(unicode.Cf, r):
			return -1
		case unicode.IsSpace(r) || unicode.IsControl(r):
			return ' '
		}
		return r
	}, text)
	for strings.Contains(text, "  ") {
		text = strings.ReplaceAll(text, "  ", " ")
	}
	return strings.Trim(text, " ")
}

// cleanSource returns a monster's own text, fit to keep in any file and show on any screen.
func cleanSource(text string) string {
	if len(text) > MaxSource {
		text = strings.ToValidUTF8(text[:MaxSource-len("…")], "") + "…"
	}
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case r >= ' ' && r < 0x7f || r == '\n' || r == '\t':
			return r
		case r == unicode.ReplacementChar:
			return '?'
		case !unicode.IsGraphic(r) && r != joiner:
			return -1
		}
		return r
	}, text))
}
