package statblock

import (
	"strings"
	"sync"
)

// key is what a label means, however a book spells it.
type key uint8

const (
	keyNone key = iota
	keyName
	keyAC
	keyAAC
	keyDAC
	keyHD
	keyHP
	keyTHAC0
	keyBonus
	keyMove
	keyMorale
	keyAttacks
	keyCount // the attacks, as the books that list damage apart head them
	keyDamage
	keySaveAs
	keySize
	keySpecial
	keySystem
	keyOther // part of a stat block, but of no use to a sheet
	keys

	keyPrefix = keys // the first words of a label
)

// spellings lists each key's labels. Case, spaces and punctuation do not matter.
var spellings = [keys]string{
	keyName:    "name, monster, creature, monster name, creature name",
	keyAC:      "ac, armor class, armour class",
	keyAAC:     "aac, ascending ac, ac ascending, ac asc, ascending armor class, ascending armour class",
	keyDAC:     "dac, descending ac, ac descending, ac desc, descending armor class, descending armour class",
	keyHD:      "hd, hit dice, hit die",
	keyHP:      "hp, hit points",
	keyTHAC0:   "thac0, thaco",
	keyBonus:   "ab, attack bonus, to hit, bab, bhb",
	keyMove:    "mv, move, movement, movement rate, speed",
	keyMorale:  "ml, morale, moral",
	keyAttacks: "att, atk, atks, atts, attack, attacks",
	keyCount:   "#at, #att, #atk, #attacks, # of attacks, no of attacks, no attacks, number of attacks, num attacks",
	keyDamage:  "d, dam, dmg, dg, damage, damage attack, damage per attack",
	keySaveAs:  "save as, saves as",
	keySize:    "size, sz",
	keySpecial: "special, sa, sd, sp, special attacks, special defenses, special defences, special abilities, abilities, traits",
	keySystem:  "layout, system",
	keyOther: "sv, save, saves, saving throw, saving throws, al, alignment, xp, xp value, experience, cl, cl xp, cr, challenge level, challenge level xp, " +
		"na, no appearing, number appearing, no enc, number encountered, tt, treasure, treasure type, hoard class, frequency, intelligence, magic resistance",
}

var labels = sync.OnceValue(func() map[string]key {
	known := map[string]key{}
	for k, list := range spellings {
		for label := range strings.SplitSeq(list, ", ") {
			said := strings.Fields(label)
			for i := range said {
				if prefix := strings.Join(said[:i+1], ""); known[prefix] == keyNone {
					known[prefix] = keyPrefix
				}
			}
			known[strings.Join(said, "")] = key(k)
		}
	}
	return known
})

func (k key) isAC() bool { return k == keyAC || k == keyAAC || k == keyDAC }

// isVital reports whether no stat block can do without this key or another such.
func (k key) isVital() bool { return k.isAC() || k == keyHD }

func (k key) isNumeric() bool { return k >= keyAC && k <= keyMorale }

// keyOf returns what a whole label means, such as a column's heading or a key in a file.
func keyOf(label string) key {
	label = strings.Trim(label, " \t:*.")
	if k, end := labelAt(label, 0); end == len(label) || k != keyNone && strings.HasPrefix(label[end:], " (") && strings.HasSuffix(label, ")") {
		return qualified(k, label[end:])
	}
	return keyNone
}

// qualified reads the brackets of a heading such as "AC (descending)".
func qualified(k key, brackets string) key {
	switch brackets = strings.ToLower(brackets); {
	case k == keyAC && strings.Contains(brackets, "desc"):
		return keyDAC
	case k == keyAC && strings.Contains(brackets, "asc"):
		return keyAAC
	}
	return k
}

// labelAt returns the longest label that starts at a position, and where it ends.
func labelAt(text string, start int) (found key, end int) {
	known, word := labels(), make([]byte, 0, 32)
	for i := start; i < len(text) && len(word) < cap(word); {
		for ; i < len(text) && len(word) < cap(word) && (isLetter(text[i]) || text[i] == '#' || string(word) == "thac" && text[i] == '0'); i++ {
			word = append(word, lower(text[i]))
		}
		k := known[string(word)]
		glued := isDigit(at(text, i)) // "AC5" is a label and its value, but "D12" is not
		if k == keyNone || glued && !k.isNumeric() {
			break
		}
		if k != keyPrefix {
			found, end = k, i
		}
		next := i
		for next < i+3 && strings.IndexByte(" ._/-", at(text, next)) >= 0 {
			next++
		}
		if next == i || !isLetter(at(text, next)) {
			break
		}
		i = next
	}
	return found, end
}

// field is a label's meaning and the text that follows it.
type field struct {
	key  key
	text string
}

// splitFields finds the labelled fields of a line, and returns them with whatever came before the first.
func splitFields(line string) (before string, fields []field) {
	var last mark
	depth, colons, unclosed := 0, false, strings.Count(line, "(") > strings.Count(line, ")")
	for i := 0; i < len(line); i++ {
		depth = max(0, depth+nesting(line[i]))
		if !startsWord(line, i) || depth > 0 && len(fields) > 0 && !unclosed {
			continue
		}
		m, ok := markAt(line, i, colons)
		if !ok || len(fields) == 0 && !m.opens(line) {
			continue
		}
		if len(fields) == 0 {
			before, colons, depth = line[:i], m.colon && m.value-i > len("AC: "), 0
		} else {
			fields[len(fields)-1].text = trimValue(line[last.value:i])
		}
		fields, last, i = append(fields, field{key: m.key}), m, m.value-1
	}
	if len(fields) == 0 {
		return line, nil
	}
	fields[len(fields)-1].text = trimValue(line[last.value:])
	return before, fields
}

// mark is a label in a line.
type mark struct {
	key          key
	start, value int
	colon        bool
}

// opens reports whether a line's fields can begin here. After other words, only a vital one is more than chance.
func (m mark) opens(line string) bool {
	return m.start == 0 || m.key.isVital() || m.key == keyHP || m.key == keyMove && line[m.start+1] == 'V'
}

// markAt tells a label from the same word in a sentence. colons says that this line's labels are spelled out, and end in one.
func markAt(line string, i int, colons bool) (mark, bool) {
	k, end := labelAt(line, i)
	if k == keyNone {
		return mark{}, false
	}
	label, rest := line[i:end], strings.TrimLeft(strings.TrimPrefix(line[end:], "."), " ")
	colon := strings.IndexByte(":=\t", at(rest, 0)) >= 0
	rest = strings.TrimPrefix(strings.TrimLeft(rest, ":= \t"), "of ")
	m := mark{key: k, start: i, value: len(line) - len(rest), colon: colon}
	previous := strings.TrimRight(line[:i], " ")
	delimited := previous == "" || strings.IndexByte(",;\t", previous[len(previous)-1]) >= 0
	shouted, numbered := len(label) > 1 && !strings.ContainsFunc(label, isLowerRune), startsWithNumber(rest)
	switch {
	case k == keyMove && delimited && startsWithGait(rest):
		return m, true
	case colon:
		return m, len(label) > 1 || delimited
	case k == keyHP && !numbered && isDigit(at(previous, len(previous)-1)): // "HD 1 HP"
		return m, false
	case colons:
		return m, shouted && numbered && delimited
	case rest == "" || rest[0] == ',' || rest[0] == ';':
		return m, i == 0 && rest == ""
	case len(label) == 1:
		return m, delimited && i > 0 && (numbered || rest[0] == 'd' || strings.HasPrefix(rest, "by "))
	}
	return m, numbered || shouted || delimited && i > 0 && (k < keySaveAs || !isLowerRune(rune(label[0])))
}

// startsWithGait reports whether text is a rate such as "Fly 60'".
func startsWithGait(text string) bool {
	rate, found := after(text, "fly", "swim", "burrow", "climb", "walk", "crawl", "glide")
	return found && startsWithNumber(strings.TrimLeft(strings.TrimPrefix(rate, "ing"), ": "))
}

func trimValue(text string) string { return strings.Trim(text, " \t,;") }
