// Package cli is the scarbook command: a file for each subcommand.
package cli

import (
	"bufio"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/scarbook/scarbook/input"
)

// Exit codes.
const (
	exitOK = iota
	exitFailed
	exitBadInput
)

// Main runs the command line and returns the exit code.
func Main() int {
	term := &terminal{in: os.Stdin, out: bufio.NewWriter(os.Stdout), err: os.Stderr}
	root := newRoot(term)
	if len(os.Args) == 1 && onDesktop() {
		root.SetArgs([]string{"serve", "--open"})
	}

	err := errors.Join(execute(root), term.out.Flush())
	if err == nil {
		return exitOK
	}
	fmt.Fprintln(term.err, "scarbook:", err)
	misuse, isMisuse := errors.AsType[*usageError](err)
	if isMisuse {
		fmt.Fprintf(term.err, "See '%s --help'.\n", misuse.command)
	}
	if isMisuse || input.IsError(err) {
		return exitBadInput
	}
	return exitFailed
}

// usageError is a fault in how a command was typed.
type usageError struct {
	error
	command string
}

func execute(root *cobra.Command) error {
	// cobra reports faults of usage before any command starts, and gives them no type.
	started := false
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error {
		err := errors.Join(cmd.ValidateRequiredFlags(), cmd.ValidateFlagGroups())
		started = err == nil
		return err
	}
	cmd, err := root.ExecuteC()
	if err != nil && !started {
		return &usageError{plainUsage(cmd, err), cmd.CommandPath()}
	}
	return err
}

func newRoot(term *terminal) *cobra.Command {
	root := &cobra.Command{
		Use:           "scarbook",
		Short:         "Wound rules for old-school games: run them at the table, and know their odds",
		Example:       "  scarbook serve --open\n  scarbook example skirmish | scarbook odds -",
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	cobra.MousetrapHelpText = "" // a double click on Windows is welcome
	root.SetOut(term.out)
	root.SetErr(term.err)
	root.PersistentFlags().BoolVar(&term.json, "json", false, "print one JSON document")
	for _, newCommand := range commands {
		root.AddCommand(newCommand(term))
	}
	addBuiltIns(root)
	return root
}

// addBuiltIns adds cobra's own commands early, so that they can have examples like the rest.
func addBuiltIns(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "help":
			cmd.Example = "  scarbook help campaign attack"
		case "completion":
			cmd.Example = "  scarbook completion bash > scarbook.bash"
			for _, shell := range cmd.Commands() {
				shell.Example = "  " + shell.CommandPath()
			}
		}
	}
}
