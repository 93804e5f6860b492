package input

import (
	"strconv"
	"strings"
)

// Guard puts an apostrophe before a CSV cell that a spreadsheet would run as a formula.
func Guard(cell string) string {
	if _, err := strconv.Atoi(cell); err != nil && needsGuard(cell) {
		return "'" + cell
	}
	return cell
}

// Unguard undoes [Guard].
func Unguard(cell string) string {
	if rest, marked := strings.CutPrefix(cell, "'"); marked && needsGuard(rest) {
		return rest
	}
	return cell
}

func needsGuard(cell string) bool {
	return strings.IndexAny(strings.TrimSpace(cell), "=+-@'") == 0 || strings.IndexAny(cell, "\t\r\n") == 0
}
