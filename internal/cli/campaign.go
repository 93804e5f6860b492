package cli

import (
	"os"
	"slices"

	"github.com/spf13/cobra"
)

// desk is what the subcommands of 'scarbook campaign' share.
type desk struct {
	term    *terminal
	dataDir func() (string, error)
	which   string   // --campaign
	as      string   // --as
	sitting *sitting // nil outside 'play'
}

func newCampaign(term *terminal) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "campaign",
		Short: "Run a campaign from the terminal",
		Long: `Do all that the pages do, on the same campaigns. If the server is running, open pages follow at once.

A command stops at each die or choice until you 'answer' it; with --roll, Scarbook answers them all.
For a whole evening, 'play' is quicker: it takes the same commands at a prompt, and answers on their own.
Commands act on the campaign that was played last, unless --campaign or $SCARBOOK_CAMPAIGN names another.`,
		Example: `  scarbook campaign new "The Barrow" --rules locations --example
  scarbook campaign start-fight 3 goblins
  scarbook campaign attack goblin-1 maud --outcome hit
  scarbook campaign answer 4
  scarbook campaign show
  scarbook campaign play`,
		Args: unknownSubcommand,
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	d := &desk{term: term, dataDir: addDataDir(cmd)}
	cmd.PersistentFlags().StringVarP(&d.which, "campaign", "c", "", "the campaign's `NAME` or ID (default: the one played last)")
	// Making the subcommands and their flags takes about as long as a whole 'scarbook roll'.
	if slices.Contains(os.Args, cmd.Name()) {
		addToGroup(cmd, "Campaigns:", d.newNew(), d.newPlay(), d.newList(), d.newExport(), d.newRestore(), d.newBackups(),
			d.newDelete(), d.newUndelete(), d.newPurge(), d.newLinks(), d.newInvite(), d.newRevoke())
		d.addTableCommands(cmd)
	}
	return cmd
}

// addTableCommands adds those that look at one campaign or play it.
func (d *desk) addTableCommands(parent *cobra.Command) {
	addToGroup(parent, "Looking:", d.newShow(), d.newLog(), d.newRecap(), d.newForecast(), d.newBestiary(), d.newRules())
	addToGroup(parent, "Odds:", d.newOdds(), d.newAdvise(), d.newWeigh(), d.newBalance(), d.newExpedition())
	d.addOrders(parent)
}

// addToGroup adds subcommands under a heading of --help.
func addToGroup(parent *cobra.Command, heading string, commands ...*cobra.Command) {
	if !parent.ContainsGroup(heading) {
		parent.AddGroup(&cobra.Group{ID: heading, Title: heading})
	}
	for _, cmd := range commands {
		cmd.GroupID = heading
		parent.AddCommand(cmd)
	}
}
