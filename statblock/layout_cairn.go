package statblock

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// cairnFields reads a line of Cairn or Into the Odd: "4 HP, 1 Armor, 8 STR, 11 DEX, 14 WIL, dagger (d6)".
// Its armour is left under keyOther, for [block.fromCairn].
func cairnFields(text string) (before string, fields []field, ok bool) {
	if !strings.Contains(text, "STR") && !strings.Contains(text, " str") && !strings.Contains(text, "Str") && !strings.Contains(text, "WIL") {
		return "", nil, false
	}
	if name, rest, found := strings.Cut(text, ":"); found && !strings.ContainsAny(name, "0123456789") {
		before, text = name+":", rest
	}
	scores := map[string]string{}
	var attacks []string
	for _, p := range splitPhrases(text) {
		rest := outsideBrackets(p.text)
		said := words(rest)
		if len(said) == 0 || !isCairnScore(said[0]) {
			attacks = append(attacks, p.text)
			continue
		}
		for _, word := range said { // a comma may be missing
			if n, more, found := firstNumber(rest); found && scores[word] == "" {
				scores[word], rest = strconv.Itoa(n), more
			}
		}
	}
	if scores["str"] == "" && (scores["hp"] == "" || scores["wil"] == "") || scores["hp"] == "" && scores["wil"] == "" {
		return "", nil, false
	}
	// A creature there makes one attack a round, whichever it likes.
	return before, []field{{keyHP, scores["hp"]}, {keyOther, scores["armor"] + scores["armour"]}, {keyAttacks, strings.Join(attacks, " or ")}}, true
}

func isCairnScore(word string) bool {
	return slices.Contains([]string{"hp", "armor", "armour", "str", "dex", "wil", "cha"}, word)
}

// fromCairn makes an armour class of Cairn's Armor, which is taken off damage: each point is worth a grade.
func (b *block) fromCairn() {
	const perPoint, most = 2, 10
	armor, _, _ := number(b.fields[keyOther])
	ac := strconv.Itoa(unarmored + perPoint*min(armor, most))
	b.set(keyAAC, ac)
	b.keepsBest, b.guesses = true, []Guess{{Key: "ac", Value: ac, Why: fmt.Sprintf("from its %d Armor", armor)}}
}
