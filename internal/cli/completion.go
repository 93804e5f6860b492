package cli

import (
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/scarbook/scarbook/examples"
	"github.com/scarbook/scarbook/houserules"
)

// completeFlag has the shell offer a flag's values, after each comma too. They are listed only when it asks.
func completeFlag[S ~string](cmd *cobra.Command, flag string, values func() []S) {
	// cobra keeps what is registered for good, and 'campaign play' makes its commands afresh for each line.
	if len(os.Args) < 2 || !strings.HasPrefix(os.Args[1], cobra.ShellCompRequestCmd) {
		return
	}
	err := cmd.RegisterFlagCompletionFunc(flag, func(_ *cobra.Command, _ []string, typed string) (offers []string, _ cobra.ShellCompDirective) {
		earlier := typed[:strings.LastIndex(typed, ",")+1]
		for _, value := range values() {
			if offer := earlier + string(value); strings.HasPrefix(offer, typed) {
				offers = append(offers, offer)
			}
		}
		return offers, cobra.ShellCompDirectiveNoFileComp
	})
	if err != nil {
		panic(err) // the command has no such flag
	}
}

func systemNames() []string { return houserules.Default().Names() }

func completeExample(_ *cobra.Command, args []string, typed string) (offers []string, _ cobra.ShellCompDirective) {
	for _, example := range examples.All() {
		if len(args) == 0 && strings.HasPrefix(example.Name, typed) {
			offers = append(offers, cobra.CompletionWithDesc(example.Name, example.About))
		}
	}
	return offers, cobra.ShellCompDirectiveNoFileComp
}
