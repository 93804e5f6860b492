package cli

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/input"
)

// meaning returns the command that some words stand for, or none.
func (s *sitting) meaning(words []string) []string {
	p, open := s.desk.question(s.view.Prompts)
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
	case isMove && typed != "rest" && (open || typed != "roll"), answers(p, typed):
		return answer
	}
	if open || startsWithDigit(typed) {
		if !hasCommand(s.commands(s.desk.term), words[0]) && !hasCommand(s.outside, words[0]) {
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

func hasCommand(parent *cobra.Command, name string) bool {
	return slices.Contains(commandNames(parent), name)
}

// commands makes the commands afresh, since flags keep what they were given.
func (s *sitting) commands(term *terminal) *cobra.Command {
	root := &cobra.Command{Use: "play", SilenceErrors: true, SilenceUsage: true}
	root.Annotations = map[string]string{cobra.CommandDisplayNameAnnotation: "scarbook campaign"}
	root.CompletionOptions.DisableDefaultCmd = true
	root.SetOut(term.out)
	root.SetErr(term.err)
	d := &desk{term: term, sitting: s}
	d.addTableCommands(root)
	addToGroup(root, "Dice:", newRoll(term), newDist(term))
	addToGroup(root, "Links and copies:", d.newLinks(), d.newInvite(), d.newRevoke(), d.newExport(), d.newBackups())
	explain := root.HelpFunc()
	root.SetHelpFunc(func(cmd *cobra.Command, args []string) {
		if cmd == root {
			printPlayHelp(term.styled(), root)
		} else {
			explain(cmd, args)
		}
	})
	root.InitDefaultHelpCmd()
	return root
}

// printPlayHelp gives only the names of the commands: a line for each would push the rest off the screen.
func printPlayHelp(w io.Writer, root *cobra.Command) {
	fmt.Fprint(w, playHelp+"\n\n")
	var rows [][]string
	for _, group := range root.Groups() {
		var names []string
		for _, cmd := range root.Commands() {
			if cmd.GroupID == group.ID {
				names = append(names, cmd.Name())
			}
		}
		for line := range slices.Chunk(names, 6) { // wrapping would break them at their hyphens
			rows = append(rows, []string{when(line[0] == names[0], strong.Render(group.Title)), strings.Join(line, " ")})
		}
	}
	printColumns(w, "", rows)
}

func (s *sitting) run(screen *terminal, words []string) error {
	if len(words) == 0 {
		return screen.out.Flush()
	}
	var err error
	switch root := s.commands(screen); {
	case hasCommand(root, words[0]), strings.HasPrefix(words[0], "-"):
		root.SetArgs(words)
		err = execute(root)
	case hasCommand(s.outside, words[0]):
		err = input.Errorf("a sitting keeps to one campaign: 'quit' first, and then 'scarbook campaign %s'", words[0])
	default:
		err = unknownSubcommand(root, words)
	}
	return errors.Join(err, screen.out.Flush())
}

// offers lists what could follow some words: a command, one of its flags, or a name.
func (s *sitting) offers(before []string) (offers []string) {
	root := s.commands(s.desk.term)
	if len(before) == 0 || slices.Equal(before, []string{"help"}) {
		return append(commandNames(root), "quit")
	}
	if cmd, _, err := root.Find(before); err == nil {
		offers = append(flagNames(cmd), commandNames(cmd)...)
	}
	for _, member := range s.view.Party {
		offers = append(offers, input.Fold(member.Name))
	}
	if s.view.Fight != nil {
		for _, side := range s.view.Fight.Sides {
			for _, member := range side.Members {
				offers = append(offers, input.Fold(member.Name))
			}
		}
	}
	if before[0] != "attack" { // where a fight that is called after its foes would be in their way
		for _, f := range s.view.Fights {
			offers = append(offers, input.Fold(f.Name))
		}
	}
	return offers
}
