package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/scarbook/scarbook/input"
)

// plainUsage rewords a fault of usage that cobra reports in a programmer's terms.
func plainUsage(cmd *cobra.Command, err error) error {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok && unknown.GetSpecifiedShortnames() == "" {
		meant, err := input.OneOf("flag", "--"+unknown.GetSpecifiedName(), flagNames(cmd))
		return cmp.Or(err, fmt.Errorf("write that flag as %s", meant))
	}
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return invalidFlag(invalid)
	}
	args := cmd.Flags().Args()
	if fault := cmd.ValidateArgs(args); fault == nil || cmd.HasSubCommands() || fault.Error() != err.Error() {
		return err
	}
	usage := cmd.Parent().CommandPath() + " " + cmd.Use
	if len(args) == 0 {
		return fmt.Errorf("something is missing; write it as: %s", usage)
	}
	return fmt.Errorf("%s is more than this command takes; write it as: %s", input.Quote(args[len(args)-1]), usage)
}

func invalidFlag(invalid *pflag.InvalidValueError) error {
	flag, typed := invalid.GetFlag(), input.Quote(strings.TrimSpace(invalid.GetValue()))
	switch kind := flag.Value.Type(); {
	case errors.Is(invalid, strconv.ErrRange):
		return fmt.Errorf("--%s: %s is too large", flag.Name, typed)
	case !errors.Is(invalid, strconv.ErrSyntax):
		return fmt.Errorf("--%s %s: %w", flag.Name, typed, invalid.Unwrap())
	case kind == "bool":
		return fmt.Errorf("--%s: %s is neither true nor false", flag.Name, typed)
	case strings.HasPrefix(kind, "float"):
		return fmt.Errorf("--%s: %s is not a number", flag.Name, typed)
	}
	return fmt.Errorf("--%s: %s is not a whole number; write digits alone, such as 12", flag.Name, typed)
}

// needsOneOf refuses to run a command unless just one of the flags is given.
func needsOneOf(cmd *cobra.Command, flags ...string) { countFlags(cmd, 1, flags) }

// takesOneOf refuses to run a command if more than one of the flags is given.
func takesOneOf(cmd *cobra.Command, flags ...string) { countFlags(cmd, 0, flags) }

func countFlags(cmd *cobra.Command, least int, flags []string) {
	earlier := cmd.PreRunE
	cmd.PreRunE = func(cmd *cobra.Command, args []string) error {
		var all, given []string
		for _, flag := range flags {
			if all = append(all, "--"+flag); cmd.Flags().Changed(flag) {
				given = append(given, "--"+flag)
			}
		}
		switch {
		case len(given) > 1:
			return input.Errorf("give only one of %s", input.List("and", given))
		case len(given) < least:
			example, _, _ := strings.Cut(strings.TrimSpace(cmd.Example), "\n")
			return input.Errorf("give %s, as in: %s", input.List("or", all), example)
		case earlier != nil:
			return earlier(cmd, args)
		}
		return nil
	}
}

// unknownSubcommand refuses a word that is none of cmd's subcommands, and names the nearest.
func unknownSubcommand(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	meant, err := input.OneOf("command", args[0], commandNames(cmd))
	return cmp.Or(err, input.Errorf("write %s as %q", input.Quote(args[0]), meant))
}

func commandNames(cmd *cobra.Command) (names []string) {
	for _, sub := range cmd.Commands() {
		names = append(names, sub.Name())
	}
	return names
}

func flagNames(cmd *cobra.Command) (names []string) {
	cmd.Flags().VisitAll(func(flag *pflag.Flag) { names = append(names, "--"+flag.Name) })
	return names
}
