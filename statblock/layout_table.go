package statblock

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/scarbook/scarbook/input"
)

// readCSV reads a spreadsheet with a monster a row. It reports false if the text has no row of headings near its top.
func (f *file) readCSV(text string) bool {
	const titleRows = 20
	offset, row := 0, 0
	for line := range strings.Lines(text) {
		for _, comma := range ",;\t" {
			if !strings.ContainsRune(line, comma) || len(line) > MaxSource {
				continue
			}
			if header, err := newCSVReader(line, comma).Read(); err == nil && isHeader(header) && (comma != '\t' || !strings.Contains(text, "\n#")) {
				f.readRows(text[offset:], comma, row)
				return true
			}
		}
		if l := classify(line); row == titleRows || l.kind == wholeLine || l.kind == headerLine || l.kind == fieldLine && l.fields[0].key.isVital() {
			break
		}
		offset, row = offset+len(line), row+1
	}
	return false
}

func newCSVReader(text string, comma rune) *csv.Reader {
	rows := csv.NewReader(strings.NewReader(text))
	rows.Comma, rows.FieldsPerRecord, rows.LazyQuotes, rows.TrimLeadingSpace = comma, -1, true, comma != '\t'
	return rows
}

func (f *file) readRows(text string, comma rune, linesAbove int) {
	rows := newCSVReader(text, comma)
	header, _ := rows.Read() // it has been read once already
	t := newTable(header)
	for start := rows.InputOffset(); f.refusal == nil; start = rows.InputOffset() {
		cells, err := rows.Read()
		if errors.Is(err, io.EOF) {
			return
		}
		if err != nil {
			f.skip(0, "", "this is not valid CSV: "+err.Error())
			continue
		}
		line, _ := rows.FieldPos(0)
		if b := f.readRow(t, cells, line+linesAbove); b != nil {
			b.source = text[start:rows.InputOffset()]
			f.add(b)
		}
	}
}

// table is the headings of a table with a monster a row.
type table struct {
	header []string
	keys   []key
	own    bool // as [WriteCSV] writes it
}

func newTable(header []string) table {
	t := table{header: header}
	for i, cell := range header {
		t.header[i] = tidy(cell)
		t.keys = append(t.keys, keyOf(t.header[i]))
		t.own = t.own || strings.EqualFold(t.header[i], "guesses")
	}
	if !slices.Contains(t.keys, keyName) && t.keys[0] == keyNone {
		t.keys[0] = keyName
	}
	return t
}

// readRow returns nil for a row that is empty, repeats the headings, or has been reported.
func (f *file) readRow(t table, cells []string, line int) *block {
	for len(cells) > 0 && strings.TrimSpace(cells[len(cells)-1]) == "" {
		cells = cells[:len(cells)-1]
	}
	switch {
	case len(cells) == 0 || isHeader(cells):
		return nil
	case len(cells) > len(t.keys):
		f.skip(line, cells[0], fmt.Sprintf("this row has %d cells under %d headings; put quotes round any cell that holds the separator", len(cells), len(t.keys)))
		return nil
	case strings.EqualFold(strings.Trim(cells[0], " :"), "total"):
		f.skip(line, cells[0], "this row is a total, not a monster")
		return nil
	case t.own:
		return f.readOwnRow(t.header, cells, line)
	}
	b := &block{line: line}
	for i, cell := range cells {
		if t.keys[i] != keyName && strings.Count(cell, "\n") > 0 && strings.Count(cell, ",")+strings.Count(cell, ";") >= len(t.keys) && t.keys[i] < keySpecial && t.keys[i] != keyNone {
			f.skip(line, cells[0], "a quote in this row is never closed, so the rows below it ran into one cell; close it")
			return nil
		}
		if t.keys[i] == keyHD && looksLikeDate().MatchString(cell) {
			f.skip(line, cells[0], fmt.Sprintf("its Hit Dice are %q, which a spreadsheet has made into a date; format that column as text and type them again", input.Brief(cell)))
			return nil
		}
		if t.keys[i].isNumeric() && looksLikeFailedFormula().MatchString(cell) {
			f.skip(line, cells[0], fmt.Sprintf("its %s is %q, where a spreadsheet's formula has failed; mend it, or type the figure", input.Brief(t.header[i]), input.Brief(cell)))
			return nil
		}
		b.setRaw(t.keys[i], input.Unguard(cell))
	}
	return b
}

var looksLikeDate = lazyPattern(`(?i)^\s*(\d+[-/.]\d+[-/.]\d{4}|\d{4}-\d+-\d+|\d*[- ]?(jan|feb|mar|apr)\b)`)

var looksLikeFailedFormula = lazyPattern(`^\s*(#[A-Z/0]+[!?]|#N/A|Err:\d+)\s*$`)

// readTable reads a Markdown or pasted table with a monster a row.
func (p *page) readTable(start int) int {
	t := newTable(strings.Split(p.lines[start].text, "\t"))
	i, aside := start+1, p.isSideTable(t)
	if aside {
		p.skip(start+1, "", "this table is a note on another monster; import it by itself to make monsters of its rows")
	}
	for ; i < len(p.lines) && p.refusal == nil; i++ {
		l := &p.lines[i]
		if l.kind == blankLine && strings.Contains(l.raw, "|") {
			continue
		}
		if !strings.Contains(l.text, "\t") {
			break
		}
		if aside {
			continue
		}
		if b := p.readRow(t, strings.Split(l.text, "\t"), i+1); b != nil {
			e := entry{start: i, end: i + 1, blocks: []*block{b}}
			p.name(&e, "")
			p.keep(e)
		}
	}
	return i
}

// columns makes a monster of each column of a block that sets several side by side.
func (p *page) columns(b *block, e *entry, first int) []*block {
	const most = 20
	count := strings.Count(b.fields[keyHD], "\t") + 1
	if count == 1 || count > most || strings.Contains(b.fields[keyHD], "\t(") {
		return e.blocks
	}
	var titles []string
	for i := first - 1; i >= max(p.free, first-2) && titles == nil; i-- {
		if cells := strings.Split(p.lines[i].text, "\t"); len(cells) >= count {
			titles, e.start = cells[len(cells)-count:], min(e.start, i)
		}
	}
	blocks := make([]*block, count)
	for i := range blocks {
		column := *b
		column.special = slices.Clone(b.special)
		for k, text := range b.fields {
			cells := strings.Split(text, "\t")
			column.fields[k] = cmp.Or(undash(cells[min(i, len(cells)-1)]), undash(cells[0]))
		}
		if titles != nil {
			column.fields[keyName] = strings.Trim(b.fields[keyName]+", "+titles[i], ", ")
		}
		blocks[i] = &column
	}
	return blocks
}
