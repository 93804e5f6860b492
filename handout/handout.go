// Package handout is rules in plain words, laid out for any screen to print.
package handout

import "fmt"

// Section is one topic of the rules.
type Section struct {
	Title  string  `json:"title"`
	Rules  []Rule  `json:"rules"`
	Tables []Table `json:"tables,omitempty"`
}

// Rule is a sentence or two, with the numbers in force.
type Rule struct {
	Text string `json:"text"`
	Ours bool   `json:"ours,omitempty"` // Scarbook's ruling, where the rules' author is silent
}

// Table is rows of words under a heading each.
type Table struct {
	Title   string     `json:"title"`
	Ours    bool       `json:"ours,omitempty"`
	Columns []string   `json:"columns"`
	Rows    [][]string `json:"rows"`
}

// Writer is a part of the rules that can put itself into words. It may have no sections, if it is not in force.
type Writer interface {
	Handout() []Section
}

// Theirs returns a rule as its author gave it.
func Theirs(format string, args ...any) Rule { return Rule{Text: fmt.Sprintf(format, args...)} }

// Ours returns one of Scarbook's rulings.
func Ours(format string, args ...any) Rule {
	return Rule{Text: fmt.Sprintf(format, args...), Ours: true}
}

// Either returns the words for one value of a setting, or those for the other.
func Either(first bool, words, otherwise string) string {
	if first {
		return words
	}
	return otherwise
}

// Add adds a row.
func (t *Table) Add(cells ...string) { t.Rows = append(t.Rows, cells) }
