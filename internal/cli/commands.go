package cli

import "github.com/spf13/cobra"

var commands = []func(*terminal) *cobra.Command{
	newDist,
	newRoll,
}
