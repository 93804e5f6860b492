package cli

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/fight"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/odds"
)

const askHelp = `  14      the face of a die, or the total of several
  3 5     the faces of several dice
  =9      a total, modifiers and all
  hit     an outcome, declared without a roll
  2       an option by its number, or by the start of its name
  Enter   roll it for me, or follow the tactics
  auto    do that for the rest of the fight
  undo    take back the last answer`

// prompter asks a person for each roll and choice of a fight.
type prompter struct {
	term   *terminal
	w      io.Writer
	lines  *bufio.Scanner
	teller *teller
	table  *chance.Table
	source dice.Source
	names  map[chance.Owner]string

	blowAt  func(option int) *harm.Blow // while a foe is being picked
	blow    *harm.Blow                  // the open one, as it began
	blowsAt int                         // the position of its first answer
	read    int                         // lines of input
	auto    bool
	undone  bool  // it stopped the fight, to be played again without the last answer
	err     error // why it stopped the fight
}

func newPrompter(term *terminal, teller *teller, table *chance.Table, source dice.Source) *prompter {
	p := &prompter{
		term: term, w: term.styledErr(), lines: bufio.NewScanner(term.in),
		teller: teller, table: table, source: source, names: ownerNames(teller.encounter.Sides),
	}
	fmt.Fprintln(p.w, faint.Render("Type what the dice show, or press Enter to have them rolled. Type ? for more."))
	return p
}

// watch keeps track of the blow that a question belongs to.
func (p *prompter) watch(audience fight.Audience) fight.Audience {
	targeting := audience.Targeting
	audience.Targeting = func(blowAt func(int) *harm.Blow) { targeting(blowAt); p.blowAt = blowAt }
	audience.Before = func(b *harm.Blow) { p.blowAt, p.blow, p.blowsAt = nil, new(*b), p.table.Used() }
	audience.After = func(*harm.Blow) { p.blow = nil }
	return audience
}

// ask repeats the prompt until it gets an answer that fits, or the input ends.
func (p *prompter) ask(q chance.Question) (chance.Answer, bool) {
	if !p.auto {
		p.catchUp()
		p.explain(q)
	}
	for !p.auto && p.err == nil {
		switch typed := p.readLine(q); input.Fold(typed) {
		case "":
			return q.Auto(p.source), p.err == nil
		case "auto":
			p.auto = true
		case "undo":
			if p.undo(q) {
				return chance.Answer{}, false
			}
			fmt.Fprintln(p.w, "   ", blood.Render("there is nothing to take back"))
		case "?", "help":
			fmt.Fprintln(p.w, askHelp)
		default:
			answer, err := q.Read(typed)
			if err == nil {
				return answer, true
			}
			fmt.Fprintln(p.w, "   ", blood.Render(err.Error()))
		}
	}
	return q.Auto(p.source), p.err == nil
}

// undo takes back the dice typed so far for this question, or else the last whole answer, if there is one.
func (p *prompter) undo(q chance.Question) bool {
	if len(q.Faces) == 0 {
		if len(p.table.Answers) == 0 {
			return false
		}
		p.table.Answers = p.table.Answers[:len(p.table.Answers)-1]
	}
	fmt.Fprintln(p.w, "   ", faint.Render("Taken back."))
	p.undone, p.blow, p.blowAt = true, nil, nil
	p.teller.rewind()
	return true
}

// catchUp tells the story so far, which the question is about.
func (p *prompter) catchUp() {
	if p.undone {
		p.undone = false
		p.teller.resume()
	}
	if p.teller.begun {
		p.teller.flush()
	}
	p.err = p.term.out.Flush()
}

func (p *prompter) readLine(q chance.Question) string {
	fmt.Fprint(p.w, "    ", strong.Render(p.prompt(q)), " > ")
	if p.read++; !p.lines.Scan() {
		fmt.Fprintln(p.w)
		cause := "the answers ran out at " + input.Quote(p.prompt(q)) + "; give one a line, or end with \"auto\" to have the rest rolled"
		if p.lines.Err() != nil {
			cause = "this line cannot be read: " + p.lines.Err().Error()
		}
		p.err = &input.Error{File: "stdin", Line: p.read, Cause: cause}
		return ""
	}
	typed := strings.TrimPrefix(p.lines.Text(), "\uFEFF")
	if !isTerminal(os.Stdin) {
		fmt.Fprintln(p.w, input.Brief(typed))
	}
	return typed
}

func (p *prompter) prompt(q chance.Question) string {
	return joinWords(": ", p.names[q.Owner], questionInWords(q))
}

func questionInWords(q chance.Question) string {
	what := q.Label
	switch {
	case len(q.Faces) > 0:
		what = fmt.Sprintf("%s, %s: after %v, the next d%d", q.Label, q.Dice, q.Faces, q.Sides)
	case q.IsRoll():
		what += ", " + q.Dice.String()
	default:
		what += " [" + q.Options[q.Default] + "]"
	}
	return what
}

// explain shows what a roll needs, or the odds of the blow under each option of a choice.
func (p *prompter) explain(q chance.Question) {
	if q.IsRoll() {
		printWrapped(p.w, "    ", "    ", styledIfAny(faint, bandsInWords(q.Bands)))
		return
	}
	system := p.teller.encounter.Rules.System
	prospects := make([][]harm.Prospect, len(q.Options))
	for i, option := range q.Options {
		switch {
		case p.blow != nil:
			answer, _ := q.Pick(option) // it is one of the question's own
			prospects[i] = harm.Prospects(harm.Striking(system), *p.blow, append(slices.Clone(p.table.Answers[p.blowsAt:]), answer))
		case p.blowAt != nil && i < len(q.Options)-1:
			prospects[i] = harm.Prospects(harm.Striking(system), *p.blowAt(i), nil)
		}
	}
	printColumns(p.w, "    ", prospectRows(q.Options, prospects))
}

func bandsInWords(bands []chance.Band) string {
	words := make([]string, len(bands))
	for i, band := range bands {
		if band.From == band.To {
			words[i] = fmt.Sprintf("%d %s", band.From, band.Name)
		} else {
			words[i] = fmt.Sprintf("%d-%d %s (%s)", band.From, band.To, band.Name, odds.Percent(band.P))
		}
	}
	return strings.Join(words, " · ")
}
