package input

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

var folder = strings.NewReplacer("armour", "armor", "_", "-", "–", "-", "‐", "-", "“", "", "”", "", "‘", "", "’", "", "'", "")

// Fold reduces a word to what tells it from other words: not its case, its quotes,
// which of space, hyphen and underscore joins it, or how it spells "armour".
func Fold(word string) string {
	if !strings.ContainsFunc(word, func(r rune) bool { return r < 'a' || r > 'z' }) && !strings.Contains(word, "armour") {
		return word // as most keys are
	}
	return strings.Join(strings.Fields(folder.Replace(strings.ToLower(norm.NFKC.String(word)))), "-")
}

// Find returns the known word that the user meant, as it is spelled in known.
func Find[S ~string](word string, known []S) (S, bool) {
	for _, candidate := range known {
		if string(candidate) == word {
			return candidate, true
		}
	}
	folded := Fold(word)
	for _, candidate := range known {
		if Fold(string(candidate)) == folded {
			return candidate, true
		}
	}
	return "", false
}

// Position is [OneOf] for things that have names. It returns the position of the first that the word names.
func Position[T any](what, word string, things []T, nameOf func(T) string) (int, error) {
	names := make([]string, len(things))
	for i, thing := range things {
		names[i] = nameOf(thing)
	}
	name, err := OneOf(what, word, names)
	return slices.Index(names, name), err
}

// OneOf is [Find] with an error that names the likely fix. what says what kind of word it is, such as "weapon".
func OneOf[S ~string](what, word string, known []S) (S, error) {
	if found, ok := Find(word, known); ok {
		return found, nil
	}
	return "", Errorf("unknown %s %s%s", what, Quote(word), hint(word, known))
}

// Respell gives a table's keys the spelling of the known words that they mean. It replaces the table rather than write to it.
func Respell[M ~map[S]V, S ~string, V any](what string, table *M, known []S) error {
	respelled := make(M, len(*table))
	for _, key := range slices.Sorted(maps.Keys(*table)) {
		word, err := OneOf(what, string(key), known)
		if err != nil {
			return At(err, string(key))
		}
		respelled[word] = (*table)[key]
	}
	*table = respelled
	return nil
}

const mostListed = 14

func hint[S ~string](word string, known []S) string {
	nearest, distance := nearest(word, known)
	if len(known) == 0 {
		return ""
	}
	if begun := beginning(word, known); len(begun) == 1 && distance > 1 {
		nearest, distance = begun[0], 0
	}
	if distance <= max(2, len(word)/3) && distance < len(word) {
		return fmt.Sprintf("; did you mean %q?", nearest)
	}
	if len(known) > mostListed {
		return fmt.Sprintf("; the nearest is %q", nearest)
	}
	return "; use " + List("or", known)
}

// beginning returns the known words that a word is short for.
func beginning[S ~string](word string, known []S) []S {
	const shortest = 4
	typed := Fold(word)
	return slices.DeleteFunc(slices.Clone(known), func(candidate S) bool {
		return len(typed) < shortest || !strings.HasPrefix(Fold(string(candidate)), typed)
	})
}

func nearest[S ~string](word string, known []S) (best S, least int) {
	typed := []rune(Fold(Shorten(word)))
	for i, candidate := range known {
		if distance := edits(typed, []rune(Fold(string(candidate)))); i == 0 || distance < least {
			best, least = candidate, distance
		}
	}
	return best, least
}

// edits counts the letters to add, drop, change or swap to turn a into b.
func edits(a, b []rune) int {
	cost := make([][]int, len(a)+1)
	for i := range cost {
		cost[i] = make([]int, len(b)+1)
		for j := range cost[i] {
			switch {
			case i == 0 || j == 0:
				cost[i][j] = i + j
			case a[i-1] == b[j-1]:
				cost[i][j] = cost[i-1][j-1]
			case i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1]:
				cost[i][j] = 1 + min(cost[i-2][j-2], cost[i-1][j], cost[i][j-1])
			default:
				cost[i][j] = 1 + min(cost[i-1][j-1], cost[i-1][j], cost[i][j-1])
			}
		}
	}
	return cost[len(a)][len(b)]
}

// List joins words as a sentence would: "a, b or c".
func List[S ~string](conjunction string, words []S) string {
	var list strings.Builder
	for i, word := range words {
		switch {
		case i > 0 && i == len(words)-1:
			list.WriteString(" " + conjunction + " ")
		case i > 0:
			list.WriteString(", ")
		}
		list.WriteString(string(word))
	}
	return list.String()
}

// Strings returns words of a type of their own as plain text.
func Strings[S ~string](words []S) []string {
	plain := make([]string, len(words))
	for i, word := range words {
		plain[i] = string(word)
	}
	return plain
}

// Shorten cuts text that is too long to repeat in a message.
func Shorten(text string) string {
	const most = 60
	if short := fmt.Sprintf("%.*s", most, text); len(short) < len(text) {
		return short + "…"
	}
	return text
}

// Brief returns the user's text as a name in a list or a message: short, trimmed, and harmless to a terminal.
func Brief(text string) string { return strings.TrimSpace(Printable(Shorten(text))) }

// Quote repeats the user's text in a message, short and harmless to a terminal.
func Quote(text string) string { return fmt.Sprintf("%q", Shorten(text)) }

// Printable turns into spaces the characters that would steer a terminal rather than show in it.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
			return ' '
		}
		return r
	}, text)
}

// Plural returns a noun as it is written after a count: "slot", "slots", "hexes".
func Plural(count int, noun string) string {
	switch {
	case count == 1:
		return noun
	case noun == "ox":
		return "oxen"
	case noun == "hex", noun == "watch":
		return noun + "es"
	}
	return noun + "s"
}

// Capital starts text with a capital letter.
func Capital(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:size]) + text[size:]
}
