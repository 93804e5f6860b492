package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/input"
)

const playHelp = `Sit at the table: type commands without 'scarbook campaign' before them, and answers on their own.

  attack goblin-1 maud   any command for looking or playing; 'help' lists them, and 'help camp' explains one
  14                     an answer to the open question; 'help answer' has its forms
  Enter                  roll this one for me, or follow the tactics
  auto                   do that until the command is done
  roll 2d6               roll any dice
  quit                   leave; so does Ctrl-D. Every line is saved as it is done

Tab completes a word, and the arrow keys bring back earlier lines.
Lines can come from a file or a pipe too, and the first that fails then ends the sitting.`

// sitting is one run of 'scarbook campaign play'.
type sitting struct {
	desk  *desk
	dice  dice.Source   // nil unless there is a seed
	asked campaign.ID   // the prompt that was shown last
	told  []chance.Line // of its story
}

func (d *desk) newPlay() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "play",
		Short:   "Run an evening at a prompt, with no 'scarbook campaign' to type",
		Long:    playHelp,
		Example: "  scarbook campaign play\n  scarbook campaign play --seed 1 < evening.txt",
		Args:    cobra.NoArgs,
	}
	seed := addSeed(cmd)
	cmd.RunE = func(*cobra.Command, []string) error {
		s := &sitting{desk: d}
		if seed.given {
			s.dice = dice.NewRand(seed.value)
		}
		return d.sit(s.sit)
	}
	return cmd
}

// sit keeps the store open throughout, and keeps to one campaign, whichever is played meanwhile in a browser.
func (s *sitting) sit(at seat) error {
	s.desk.which, s.desk.tables, s.desk.sitting = at.ID, at.tables, s
	if err := s.play(); err != nil || !s.desk.term.json {
		return err
	}
	view, err := s.view()
	if err != nil {
		return err
	}
	return show(s.desk.term, view, nil)
}

func (s *sitting) view() (campaign.View, error) {
	return atTable(s.desk, func(at seat) (campaign.View, error) { return at.Now().View(at.who), nil })
}

// screen returns where the sitting prints. Under --json, standard output is kept for the campaign as it ends.
func (s *sitting) screen() *terminal {
	term := *s.desk.term
	if term.json {
		term.json, term.out = false, bufio.NewWriter(term.err)
	}
	return &term
}

func (s *sitting) play() error {
	screen := s.screen()
	lines := newLineReader(screen, s.offers)
	if lines.atKeyboard() {
		if err := s.run(screen, []string{"show"}); err != nil {
			return err
		}
		fmt.Fprintln(screen.styled(), "\n"+faint.Render("Type a command, such as 'hex forest' or 'start-fight 4 goblins'. 'help' lists them, and 'quit' leaves."))
	}
	for {
		view, err := s.view()
		if err != nil {
			return err
		}
		line, err := lines.read(s.prompt(view))
		words := splitWords(strings.TrimPrefix(strings.TrimSpace(line), "scarbook campaign "))
		if errors.Is(err, io.EOF) || slices.Equal(words, []string{"quit"}) || slices.Equal(words, []string{"exit"}) {
			return screen.out.Flush()
		} else if err != nil {
			return err
		}
		if err := s.run(screen, s.meaning(words, view.Prompts)); err != nil && !lines.atKeyboard() {
			return fmt.Errorf("line %d: %w", lines.count, err)
		} else if err != nil {
			printWrapped(screen.styledErr(), "", "  ", blood.Render(input.Printable(err.Error())))
		}
	}
}

func (s *sitting) prompt(view campaign.View) string {
	switch _, open := s.desk.question(view.Prompts); {
	case open:
		return "  > "
	case view.Fight != nil:
		return input.Printable(fightHeading(*view.Fight)) + " > "
	}
	return view.Date + " > "
}

// meaning returns the command that some words stand for, or none.
func (s *sitting) meaning(words []string, prompts []campaign.PromptView) []string {
	p, open := s.desk.question(prompts)
	typed := strings.Join(words, " ")
	answer := []string{"answer", "--", typed}
	_, isMove := moveNamed(typed)
	switch {
	case typed == "" && open:
		return []string{"answer", string(campaign.RollIt)}
	case typed == "", typed == "auto" && !open: // so that a file can say it after a command that may ask nothing
		return nil
	case typed == "?":
		return []string{"help"}
	case isMove && typed != "rest" && (open || typed != "roll"), open && answers(p, typed):
		return answer
	}
	if open || startsWithDigit(typed) {
		if _, _, unknown := s.commands(s.desk.term).Find(words[:1]); unknown != nil {
			return answer // which says what is wrong with it
		}
	}
	return words
}

func answers(p campaign.PromptView, typed string) bool {
	if p.Question == nil {
		return false
	}
	_, err := p.Question.Read(typed)
	return err == nil
}

// commands makes the commands afresh, since flags keep what they were given.
func (s *sitting) commands(term *terminal) *cobra.Command {
	root := &cobra.Command{Use: "play", Long: playHelp, SilenceErrors: true, SilenceUsage: true}
	root.Annotations = map[string]string{cobra.CommandDisplayNameAnnotation: "scarbook campaign"}
	root.CompletionOptions.DisableDefaultCmd = true
	root.SetOut(term.out)
	root.SetErr(term.err)
	d := &desk{term: term, dataDir: s.desk.dataDir, which: s.desk.which, sitting: s, tables: s.desk.tables}
	d.addTableCommands(root)
	root.AddCommand(d.newExport(), newRoll(term), newDist(term))
	root.InitDefaultHelpCmd()
	return root
}

func (s *sitting) run(screen *terminal, words []string) error {
	if len(words) == 0 {
		return nil
	}
	root := s.commands(screen)
	if _, _, unknown := root.Find(words[:1]); unknown != nil {
		return unknownSubcommand(root, words)
	}
	root.SetArgs(words)
	return errors.Join(execute(root), screen.out.Flush())
}

// offers lists what could follow some words: a command, one of its flags, or a creature.
func (s *sitting) offers(before []string) (offers []string) {
	root := s.commands(s.desk.term)
	if len(before) == 0 || slices.Equal(before, []string{"help"}) {
		return commandNames(root)
	}
	if cmd, _, err := root.Find(before); err == nil {
		offers = append(flagNames(cmd), commandNames(cmd)...)
	}
	view, _ := s.view() // the next command reports a failure
	for _, member := range view.Party {
		offers = append(offers, input.Fold(member.Name))
	}
	if view.Fight != nil {
		for _, side := range view.Fight.Sides {
			for _, member := range side.Members {
				offers = append(offers, input.Fold(member.Name))
			}
		}
	}
	return offers
}

// news returns what has not yet been told of a prompt's story, and whether any of it has. Outside a sitting, nothing has.
func (s *sitting) news(prompt campaign.ID, lines []chance.Line) (fresh []chance.Line, begun bool) {
	if s == nil {
		return lines, false
	}
	told := s.told
	begun = prompt == s.asked && len(lines) >= len(told) &&
		slices.EqualFunc(told, lines[:len(told)], func(a, b chance.Line) bool { return a.Text == b.Text })
	if s.asked, s.told = prompt, lines; !begun {
		return lines, false
	}
	return lines[len(told):], true
}
