package statblock

import (
	"slices"
	"strings"
)

// phrase is one item of a list of attacks or of damage: "2 × claw (1d3)", "1d6 bite + poison".
type phrase struct {
	text   string
	choice int  // phrases with the same number are offered in place of one another...
	option int  // ...and those with the same option too are made together
	loose  bool // after ", or", so in place of all that went before

	count    int
	vague    bool // the count is a range or a roll
	name     string
	damage   roll
	hasRoll  bool
	byWeapon bool
	plus     int  // on a weapon's own damage
	more     bool // it says something besides its name and damage
	used     bool
}

// splitPhrases cuts a list at its commas, slashes and conjunctions. "or" binds tighter than a comma, unless it follows one.
func splitPhrases(text string) []phrase {
	var phrases []phrase
	choice, option, start, depth, loose := 0, 0, 0, 0, false
	for i := 0; i <= len(text); i++ {
		depth = max(0, depth+nesting(at(text, i)))
		width, or := separator(text, start, i)
		if i < len(text) && (width == 0 || depth > 0) {
			continue
		}
		piece := strings.Trim(text[start:i], " .")
		width = max(0, width)
		for _, part := range grouped(piece) {
			phrases = append(phrases, phrase{text: part, choice: choice, option: option, loose: loose})
		}
		loose = loose || or && piece == ""
		switch {
		case or && piece == "" && len(phrases) > 0:
			last := phrases[len(phrases)-1]
			choice, option = last.choice, last.option+1
		case or:
			option++
		case !loose:
			choice, option = choice+1, 0
		}
		start, i = i+width, i+max(0, width-1)
	}
	return phrases
}

// grouped returns the phrases inside square brackets, or else the one phrase.
func grouped(piece string) []string {
	if piece == "" {
		return nil
	}
	if at(piece, 0) != '[' || !strings.HasSuffix(piece, "]") || strings.Count(piece, "[") > 1 {
		return []string{piece}
	}
	var parts []string
	for _, inner := range splitPhrases(piece[1 : len(piece)-1]) {
		if inner.option == 0 {
			parts = append(parts, inner.text)
		} else if len(parts) > 0 {
			parts[len(parts)-1] += " (or " + inner.text + ")"
		}
	}
	return parts
}

// separator returns the width of what ends, at i, the phrase that began at start: 0 if nothing does, and -1 if it ends unmarked.
func separator(text string, start, i int) (width int, or bool) {
	switch lower(at(text, i)) {
	case ',', ';', '\t':
		return 1, false
	case '&':
		if startsRoll(text[i+1:]) {
			return 1, false
		}
	case '+':
		if n, name, ok := number(strings.TrimLeft(text[i+1:], " ")); ok && n > 0 && at(text, i-1) == ' ' && !isDigit(at(text, i-2)) && len(name) > 2 && name[0] == ' ' {
			return 1, false
		}
	case '/':
		piece, next := strings.TrimSpace(text[start:i]), text[i+1:]
		_, rate := after(next, "r", "turn")
		fraction := len(piece) == 1 && isDigit(at(next, 0)) && at(next, 1) == ' '
		if startsRoll(next) && !fraction || !rate && (!isDigit(at(piece, 0)) || at(text, i-1) == ' ' || strings.HasSuffix(piece, ")")) {
			return 1, false
		}
	case '1', '2', '3', '4', '5', '6', '7', '8', '9': // a comma is missing: "1d4 butt 2d4 trample"
		piece := strings.TrimSpace(text[start:i])
		first, _, _ := rollAt(piece)
		if next, _, _ := rollAt(text[i:]); first.isDice && next.isDice && isLetter(piece[len(piece)-1]) && len(piece) > len("1d10 x") && !strings.ContainsAny(piece, "+") {
			return -1, false
		}
	case 'o':
		if at(text, i-1) == ' ' && lower(at(text, i+1)) == 'r' && !isLetter(at(text, i+2)) && !joinsCounts(text[start:i], text[i+2:]) {
			return len("or"), true
		}
	case 'a':
		if _, found := after(text[i:], "and "); found && at(text, i-1) == ' ' {
			return len("and"), false
		}
	}
	return 0, false
}

// joinsCounts reports whether an "or" offers two numbers of one attack, as in "2 or 4 × weapon".
func joinsCounts(before, behind string) bool {
	fewer, rest, ok := number(strings.TrimSpace(before))
	more, tail, _ := number(strings.TrimSpace(behind))
	return ok && rest == "" && more > fewer && at(tail, 0) == ' '
}

func startsRoll(text string) bool {
	_, _, ok := rollAt(strings.TrimLeft(text, " "))
	return ok
}

var numberWords = []string{"one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"}

// parse reads a phrase. A number that starts it counts attacks, unless it is in a list of damage.
// damageApart says that the damage is in another list, so that even dice count attacks.
func (p *phrase) parse(isDamage, damageApart bool) {
	text, owner := strings.ToLower(p.text), ""
	if label, rest, found := strings.Cut(text, ": "); found && !strings.ContainsAny(label, "0123456789(") {
		owner, text = label+" ", rest
	}
	if p.count = 1; !isDamage {
		text = p.cutCount(text, damageApart)
	}
	text = p.cutRepeat(p.cutDamage(text, isDamage))
	if before, bonus, found := strings.Cut(text, "by weapon"); found {
		p.plus, bonus = modifier(strings.TrimPrefix(bonus, " type"))
		p.byWeapon, text = true, strings.TrimSuffix(before, "or ")+bonus
	}
	name, _, _ := strings.Cut(outsideBrackets(text), " plus ")
	if end := strings.IndexAny(name, "+&"); end >= 0 {
		name = name[:end]
	}
	name = strings.Trim(squeeze(name), " *-:.,")
	said := slices.DeleteFunc(words(text), isFiller)
	p.more = len(said) > len(slices.DeleteFunc(words(name), isFiller)) || strings.ContainsAny(text, "0123456789")
	if name == "" && p.byWeapon {
		name = "weapon"
	}
	if p.count > 1 || p.vague {
		name = singular(name)
	}
	if p.name = name; name != "" && !strings.HasSuffix(owner, "form ") {
		p.name = owner + name
	}
}

func isFiller(word string) bool {
	return word == "each" || word == "point" || word == "pt" || word == "pts" || word == "damage" || word == "hp" || word == "of" || word == "or"
}

func (p *phrase) cutCount(text string, damageApart bool) string {
	text, p.vague = after(text, "up to ")
	word, rest, _ := strings.Cut(text, " ")
	if i := slices.Index(numberWords, word); i >= 0 {
		p.count = i + 1
		return rest
	}
	r, rest, ok := rollAt(text)
	_, times := after(rest, "×", "x ")
	if _, points := after(rest, "point", "pt", "hp"); !ok || points || r.sides > 0 && !damageApart && !times && !strings.Contains(rest, "(") {
		return text
	}
	p.count, p.vague = r.count+r.plus, p.vague || r.sides > 0
	if upper, found := after(rest, "to ", "or ", "/"); found && isDigit(at(upper, 0)) {
		per, tail, _ := number(upper)
		if at(rest, 0) == '/' {
			p.count /= max(1, per)
		}
		p.vague, rest = true, tail
	}
	if tail, found := after(rest, "×", "x", "*"); found {
		rest = tail
	}
	p.count = max(1, p.count)
	return strings.TrimSpace(rest)
}

// cutDamage takes out the first roll. A plain number is damage only where nothing else is likely.
func (p *phrase) cutDamage(text string, isDamage bool) string {
	for i := range len(text) {
		if previous := at(text, i-1); !isDigit(text[i]) && text[i] != 'd' || isLetter(previous) || isDigit(previous) {
			continue
		}
		r, rest, ok := rollAt(text[i:])
		_, points := after(rest, "point", "pt", "hp", "damage")
		_, closed := after(rest, ")", "+", "or ")
		_, lasts := after(rest, "round", "turn", "level", "hour", "day")
		_, multiple := after(rest, "x ", "×")
		plain := points || i == 0 && isDamage && !multiple || at(text, i-1) == '(' && closed
		if ok && !lasts && (r.sides > 0 || plain) {
			p.damage, p.hasRoll = r, r.most() > 0
			return text[:i] + rest
		}
	}
	return text
}

// cutRepeat reads the count of "claw x2" and "1d4 (×2)".
func (p *phrase) cutRepeat(text string) string {
	for _, sign := range [...]string{"×", " x", "(x"} {
		if before, digits, found := strings.Cut(text, sign); found && p.count == 1 {
			if n, rest, _ := number(strings.TrimLeft(digits, " ")); n > 1 {
				p.count = n
				return before + strings.TrimSuffix(strings.TrimSuffix(sign, "x"), "×") + rest
			}
		}
	}
	return text
}

func parsePhrases(text string, isDamage, damageApart bool) []phrase {
	if saysNone(text) {
		return nil
	}
	phrases := splitPhrases(text)
	for i := range phrases {
		phrases[i].parse(isDamage, damageApart)
	}
	// Asides such as "see below" are neither attacks nor damage.
	return slices.DeleteFunc(phrases, func(p phrase) bool {
		return !p.hasRoll && (p.name == "see below" || p.name == "each" || p.name == "none")
	})
}
