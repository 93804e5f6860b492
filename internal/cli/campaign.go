package cli

import (
	"os"
	"slices"

	"github.com/spf13/cobra"
)

// The groups of 'scarbook campaign --help'.
const (
	lookGroup = "look"
	keepGroup = "keep"
	playGroup = "play"
)

// desk is what the subcommands of 'scarbook campaign' share.
type desk struct {
	term    *terminal
	dataDir func() (string, error)
	which   string // --campaign
	as      string // --as
}

func newCampaign(term *terminal) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "campaign",
		Short: "Run a campaign from the terminal",
		Long: `Do all that the pages do, on the same campaigns. If the server is running, open pages follow at once.

A command stops at each die or choice until you 'answer' it; with --roll, Scarbook answers them all.
Commands act on the campaign that was played last, unless --campaign or $SCARBOOK_CAMPAIGN names another.`,
		Example: `  scarbook campaign new "The Barrow" --rules locations --example
  scarbook campaign start-fight --foes 'monster: goblin, count: 3'
  scarbook campaign attack "goblin 1" maud --outcome hit
  scarbook campaign answer 4
  scarbook campaign show`,
		Args: unknownSubcommand,
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	d := &desk{term: term, dataDir: addDataDir(cmd)}
	cmd.PersistentFlags().StringVarP(&d.which, "campaign", "c", "", "the campaign's `NAME` or ID (default: the one played last)")
	// Making the subcommands and their flags takes about as long as a whole 'scarbook roll'.
	if slices.Contains(os.Args, cmd.Name()) {
		d.addSubcommands(cmd)
	}
	return cmd
}

func (d *desk) addSubcommands(parent *cobra.Command) {
	add := func(id, title string, commands ...*cobra.Command) {
		parent.AddGroup(&cobra.Group{ID: id, Title: title})
		for _, cmd := range commands {
			cmd.GroupID = id
			parent.AddCommand(cmd)
		}
	}
	add(keepGroup, "Campaigns:", d.newNew(), d.newList(), d.newExport(), d.newRestore(), d.newBackups(), d.newDelete(), d.newUndelete(), d.newPurge(),
		d.newLinks(), d.newInvite(), d.newRevoke())
	add(lookGroup, "Looking:", d.newShow(), d.newLog(), d.newRecap(), d.newOdds(), d.newForecast(), d.newBestiary(), d.newRules())
	add(playGroup, "Playing:", d.newOrders()...)
}
