package statblock

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/scarbook/scarbook/sheet"
)

const (
	unarmored = 10 // ascending; nothing descends from higher
	acSum     = 19 // of an armour class's two forms, and of THAC0 and its attack bonus
	mostBonus = 100
)

// printedAC is an armour class as far as its own text can say.
type printedAC struct {
	value  int
	found  bool
	paired bool // given both ways, and value is the ascending one
}

// parseAC takes what is in square brackets as ascending, as the books print it, unless a high first number says otherwise.
func parseAC(text string) printedAC {
	first, rest, found := firstNumber(text)
	if first < -unarmored && first >= -mostBonus/2 && !strings.Contains(rest, "[") { // a dash: no book descends so far
		first = -first
	}
	if !found || first < -mostBonus/2 || first > mostBonus {
		return printedAC{}
	}
	if _, bracket, ok := strings.Cut(rest, "["); ok && first <= unarmored {
		if second, _, ok := firstNumber(bracket); ok && second <= mostBonus && second >= 0 {
			return printedAC{value: second, found: true, paired: true}
		}
	}
	if inner, ok := after(rest, "(", "/", "["); ok && startsWithNumber(inner) {
		if second, _, _ := firstNumber(inner); first+second == acSum || first+second == acSum+1 {
			return printedAC{value: max(first, second), found: true, paired: true}
		}
	}
	return printedAC{value: first, found: true}
}

// mostlyAscending reports whether so many of a file's bare armour classes must ascend that the odd low one does too.
func mostlyAscending(blocks []*block) bool {
	const odds = 5
	high, low := 0, 0
	for _, b := range blocks {
		switch ac := parseAC(b.fields[keyAC]); {
		case !ac.found || ac.paired:
		case ac.value > unarmored:
			high++
		case ac.value < unarmored:
			low++
		}
	}
	return high >= odds*max(1, low)
}

// readAC reports false for a bare number that could run either way.
func (r *reading) readAC(fileAscends bool) bool {
	text, direction := r.fields[keyAC], r.file.AC
	switch {
	case parseAC(r.fields[keyAAC]).found:
		text, direction = r.fields[keyAAC], Ascending
	case !parseAC(text).found && r.fields[keyDAC] != "":
		text, direction = r.fields[keyDAC], Descending
	}
	ac, why := parseAC(text), ""
	if _, bracket, found := strings.Cut(text, "["); found && ac.paired && strings.Contains(r.fields[keyTHAC0], "[") {
		ac.value = cmp.Or(parseAC(bracket).value, ac.value) // its THAC0 shows which way round it prints the two
	}
	r.noteImmunity(text)
	switch {
	case !ac.found:
		r.bareAscending = true
		r.armorInWords(cmp.Or(text, r.fields[keyAAC]))
		return true
	case ac.paired:
		r.m.AC = &ac.value
		return true
	case ac.value > unarmored || ac.value == unarmored && direction == "" && !r.has(keyTHAC0):
		direction = Ascending
	case direction != "":
	case r.has(keyTHAC0) || ac.value < 0:
		direction, why = Descending, fmt.Sprintf("a bare AC %d, read as descending", ac.value)
	case fileAscends:
		direction, why = Ascending, "read as ascending, like the others in the file"
		r.file.report(Problem{Line: r.line, Name: r.m.Name, OpenAC: true, Cause: fmt.Sprintf("a bare AC %d is ambiguous, and was %s", ac.value, why)})
	default:
		r.file.report(Problem{Line: r.line, Name: r.m.Name, Skipped: true, OpenAC: true, Cause: fmt.Sprintf(
			"a bare AC %d is ambiguous: it could be ascending or descending; write AC %[1]d [%d] if it descends, or AAC %[1]d if it ascends", ac.value, acSum-ac.value)})
		return false
	}
	if r.bareAscending = direction == Ascending; !r.bareAscending {
		ac.value = acSum - ac.value
	}
	if r.m.AC = &ac.value; why != "" {
		r.guess("ac", strconv.Itoa(ac.value), why)
	}
	return true
}

// armorInWords reads "as chain and shield", or else leaves the monster unarmoured.
func (r *reading) armorInWords(text string) {
	tables, worn := sheet.DefaultTables(), sheet.Sheet{}
	for _, word := range words(text) {
		if grade := sheet.Grade(strings.TrimSuffix(word, "mail")); tables.Armor[grade].Worth > 0 {
			worn.Armor = sheet.Set(grade)
		}
		worn.Shield = worn.Shield || word == "shield"
	}
	r.m.AC, r.m.Armor, r.m.Shield = new(tables.AC(&worn)), worn.Armor, worn.Shield
	if worn.Armor == nil && !worn.Shield {
		r.fallBack("ac", "armour class", text, strconv.Itoa(*r.m.AC))
	}
}

// noteImmunity reads the marks that Basic Fantasy puts after an armour class.
func (r *reading) noteImmunity(text string) {
	switch text = strings.ToLower(text); {
	case strings.Contains(text, "(m)") || strings.Contains(text, "‡"):
		r.note("hit only by magic weapons")
	case strings.Contains(text, "(s)") || strings.Contains(text, "†"):
		r.note("hit only by silver or magic weapons")
	}
}
