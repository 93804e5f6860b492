package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/internal/live"
	"github.com/scarbook/scarbook/internal/store"
)

// The groups of 'scarbook campaign --help'.
const (
	lookGroup = "look"
	keepGroup = "keep"
	playGroup = "play"
)

// backUpAfter is how old the last backup must be for a command to take another.
const backUpAfter = time.Hour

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
	add(keepGroup, "Campaigns:", d.newNew(), d.newList(), d.newExport(), d.newRestore(), d.newBackups(), d.newDelete(), d.newUndelete(),
		d.newLinks(), d.newInvite(), d.newRevoke())
	add(lookGroup, "Looking:", d.newShow(), d.newLog(), d.newRecap(), d.newOdds(), d.newForecast(), d.newBestiary(), d.newRules())
	add(playGroup, "Playing:", d.newOrders()...)
}

// unknownSubcommand refuses a word that is none of cmd's subcommands, and names the nearest.
func unknownSubcommand(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	var names []string
	for _, sub := range cmd.Commands() {
		names = append(names, sub.Name())
	}
	meant, err := input.OneOf("command", args[0], names)
	return cmp.Or(err, input.Errorf("write %s as %q", input.Quote(args[0]), meant))
}

// withTables opens the store for the length of some work.
func withTables[T any](d *desk, work func(*live.Tables) (T, error)) (result T, err error) {
	dir, err := d.dataDir()
	if err != nil {
		return result, err
	}
	tables, err := live.Open(dir)
	if err != nil {
		return result, err
	}
	if result, err = work(tables); err == nil {
		if err := tables.Store().BackUpChanged(backUpAfter); err != nil {
			fmt.Fprintln(d.term.err, "scarbook: the automatic backup failed:", err)
		}
	}
	return result, errors.Join(err, tables.Close())
}

// seat is a place at the table of the campaign that was asked for.
type seat struct {
	*live.Table
	tables *live.Tables
	who    campaign.Viewer
}

// atTable is withTables for one campaign.
func atTable[T any](d *desk, work func(seat) (T, error)) (T, error) {
	return withTables(d, func(tables *live.Tables) (result T, err error) {
		found, err := findCampaign(tables, cmp.Or(d.which, os.Getenv("SCARBOOK_CAMPAIGN")), false)
		if err != nil {
			return result, err
		}
		s := seat{tables: tables}
		if s.Table, err = tables.Table(found.ID); err != nil {
			return result, err
		}
		if s.who, err = viewerNamed(s.Now(), d.as); err != nil {
			return result, input.At(err, "--as")
		}
		return work(s)
	})
}

// sit is atTable for work that has no result.
func (d *desk) sit(work func(seat) error) error {
	_, err := atTable(d, func(s seat) (struct{}, error) { return struct{}{}, work(s) })
	return err
}

// addAs gives cmd an --as flag.
func (d *desk) addAs(cmd *cobra.Command) {
	cmd.Flags().StringVar(&d.as, "as", "", "be the player of a `CHARACTER`, or \"tv\", in place of the referee")
}

func viewerNamed(c *campaign.Campaign, name string) (campaign.Viewer, error) {
	if name == "" {
		return campaign.Referee, nil
	}
	if strings.EqualFold(name, "tv") {
		return campaign.TV, nil
	}
	played, err := live.Playable(c, name)
	return campaign.Player(played), err
}

// findCampaign returns the campaign with an ID or a name, among the deleted ones or the rest. No name means the last played.
func findCampaign(tables *live.Tables, name string, deleted bool) (store.Summary, error) {
	all, err := tables.List()
	if err != nil {
		return store.Summary{}, err
	}
	var names []string
	var matches []store.Summary
	for _, c := range all {
		switch {
		case c.Deleted != deleted:
		case c.ID == name || name == "":
			return c, nil
		case input.Fold(c.Name) == input.Fold(name):
			matches = append(matches, c)
		default:
			names = append(names, input.Printable(c.Name))
		}
	}
	switch {
	case len(matches) == 1:
		return matches[0], nil
	case len(matches) > 1:
		err = input.Errorf("%d campaigns are called %s: give the ID that 'scarbook campaign list' shows", len(matches), input.Quote(name))
	case len(names) > 0:
		_, err = input.OneOf("campaign", name, names)
	case deleted:
		err = input.Errorf("no campaign has been deleted")
	default:
		err = input.Errorf("there is no campaign in %s: start one with 'scarbook campaign new NAME'", tables.Store().Dir())
	}
	return store.Summary{}, err
}
