package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/internal/live"
	"github.com/scarbook/scarbook/internal/store"
)

// backUpAfter is how old the last backup must be for a command to take another.
const backUpAfter = time.Hour

// withTables opens the store for the length of some work, unless a sitting has it open.
func withTables[T any](d *desk, work func(*live.Tables) (T, error)) (result T, err error) {
	var tables *live.Tables
	if d.sitting != nil {
		tables = d.sitting.tables
	} else {
		if tables, err = d.open(); err != nil {
			return result, err
		}
		defer func() { err = errors.Join(err, tables.Close()) }()
	}
	if result, err = work(tables); err == nil {
		if err := tables.Store().BackUpChanged(backUpAfter); err != nil {
			fmt.Fprintln(d.term.err, "scarbook: the automatic backup failed:", err)
		}
	}
	return result, err
}

func (d *desk) open() (*live.Tables, error) {
	dir, err := d.dataDir()
	if err != nil {
		return nil, err
	}
	return live.Open(dir)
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
		s := seat{tables: tables}
		if s.Table, err = d.table(tables); err != nil {
			return result, err
		}
		if s.who, err = viewerNamed(s.Now(), d.as); err != nil {
			return result, input.At(err, "--as")
		}
		return work(s)
	})
}

func (d *desk) table(tables *live.Tables) (*live.Table, error) {
	if d.sitting != nil {
		return d.sitting.table()
	}
	found, err := findCampaign(tables, cmp.Or(d.which, os.Getenv("SCARBOOK_CAMPAIGN")), false)
	if err != nil {
		return nil, err
	}
	return tables.Table(found.ID)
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
	return campaign.Player(played.ID), err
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
