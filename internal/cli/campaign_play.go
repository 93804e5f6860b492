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
	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/internal/live"
	"github.com/scarbook/scarbook/internal/store"
)

const playHelp = `Sit at the table: type commands without 'scarbook campaign' before them, and answers on their own.

  attack goblin-1 maud   any command for looking or playing; 'help camp' explains one
  14                     an answer to the open question; 'help answer' has its forms
  Enter                  roll this one for me, or follow the tactics
  auto                   do that until the command is done
  roll 2d6               roll any dice
  quit                   leave; so does Ctrl-D. Every line is saved as it is done

Tab completes a word, the arrow keys bring back earlier lines, and Ctrl-C drops a line.
Lines can come from a file or a pipe too, and the first that fails then ends the sitting.`

// sitting is one run of 'scarbook campaign play'. It keeps the store open, and keeps to one campaign,
// whichever is played meanwhile in a browser.
type sitting struct {
	desk     *desk
	outside  *cobra.Command // 'scarbook campaign'
	tables   *live.Tables
	campaign string      // its ID
	dice     dice.Source // nil unless there is a seed
	shown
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
		s := &sitting{desk: d, outside: cmd.Parent()}
		if seed.given {
			s.dice = dice.NewRand(seed.value)
		}
		return d.sit(s.sit)
	}
	return cmd
}

func (s *sitting) sit(at seat) error {
	s.tables, s.campaign, s.seq, s.desk.sitting = at.tables, at.ID, at.Now().Seq(), s
	if err := s.play(); err != nil || !s.desk.term.json {
		return err
	}
	table, err := s.table()
	if err != nil {
		return err
	}
	return show(s.desk.term, table.Now().View(campaign.Referee), nil)
}

// table returns the campaign with whatever other processes have written to it.
func (s *sitting) table() (*live.Table, error) {
	table, err := s.tables.Table(s.campaign)
	if errors.Is(err, store.ErrNotFound) {
		err = input.Errorf("this campaign has been deleted; 'scarbook campaign undelete' brings it back")
	}
	return table, err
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
		fmt.Fprintln(screen.styled(), faint.Render("Type a command, such as 'hex forest' or 'start-fight 4 goblins'. 'help' lists them; 'quit' leaves.")+"\n")
		if err := s.run(screen, []string{"show"}); err != nil {
			return err
		}
	}
	for {
		if err := s.catchUp(screen); err != nil {
			return err
		}
		line, err := lines.read(s.prompt())
		words := splitWords(strings.TrimPrefix(strings.TrimSpace(line), "scarbook campaign "))
		if errors.Is(err, io.EOF) || slices.Equal(words, []string{"quit"}) || slices.Equal(words, []string{"exit"}) {
			return screen.out.Flush()
		} else if err != nil {
			return err
		}
		if _, err := s.tellMeanwhile(screen); err != nil {
			return err
		}
		if err := s.run(screen, s.meaning(words)); err != nil && !lines.atKeyboard() {
			return fmt.Errorf("line %d: %w", lines.count, err)
		} else if err != nil {
			printWrapped(screen.styledErr(), "", "  ", blood.Render(input.Printable(err.Error())))
		}
	}
}

func (s *sitting) prompt() string {
	switch _, open := s.desk.question(s.view.Prompts); {
	case open:
		return "  > "
	case s.view.Fight != nil:
		return input.Printable(fightHeading(*s.view.Fight)) + " > "
	}
	return s.view.Date + " > "
}
