package cli

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/internal/live"
	"github.com/scarbook/scarbook/internal/store"
)

func (d *desk) newNew() *cobra.Command {
	o := d.newKeyed(campaign.SpecOf(campaign.Create{}))
	o.cmd.Use, o.cmd.Short, o.cmd.Long = "new [NAME]", "Start a campaign", "Start a campaign. 'scarbook rules --help' lists the harm systems."
	house, seed := addHouseRules(o.cmd, d.term), addSeed(o.cmd)
	o.cmd.RunE = func(_ *cobra.Command, args []string) error {
		command, err := o.command()
		if err != nil {
			return err
		}
		create := command.(*campaign.Create)
		if len(args) > 0 {
			create.Name = strings.Join(args, " ")
		}
		if create.Base, err = house.rules(); err != nil {
			return err
		}
		request := campaign.Request{Who: campaign.Referee, Command: create}
		if seed.given {
			request.Dice = dice.NewRand(seed.value)
		}
		return d.report("Started %s. 'scarbook campaign show' shows it.", func(tables *live.Tables) (string, error) {
			table, err := tables.Create(request)
			if err != nil {
				return "", err
			}
			for _, misfit := range table.Now().Rules().Misfits() {
				printWrapped(d.term.err, "Note: ", "  ", misfit)
			}
			return table.ID, nil
		})
	}
	return o.cmd
}

// report does something to a campaign, and says so in a sentence that has a %s for its name.
func (d *desk) report(sentence string, deed func(*live.Tables) (id string, _ error)) error {
	done, err := withTables(d, func(tables *live.Tables) (store.Summary, error) {
		id, err := deed(tables)
		if err != nil {
			return store.Summary{}, err
		}
		return tables.Store().Summary(id)
	})
	if err != nil {
		return err
	}
	return showHarmless(d.term, done, func(w io.Writer, c store.Summary) {
		fmt.Fprintf(w, sentence+"\n", fmt.Sprintf("%s (%s, ID %s)", strong.Render(input.Printable(c.Name)), c.System, c.ID))
	})
}

type listReport struct {
	Campaigns []store.Summary `json:"campaigns"`
}

func (d *desk) newList() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "list",
		Short:   "List the campaigns, the last played first",
		Example: "  scarbook campaign list\n  scarbook campaign list --deleted",
		Args:    cobra.NoArgs,
	}
	deleted := cmd.Flags().Bool("deleted", false, "list the deleted ones instead")
	cmd.RunE = func(*cobra.Command, []string) error {
		all, err := withTables(d, (*live.Tables).List)
		if err != nil {
			return err
		}
		return showHarmless(d.term, listReport{slices.DeleteFunc(all, func(c store.Summary) bool { return c.Deleted != *deleted })}, printCampaigns)
	}
	return cmd
}

func printCampaigns(w io.Writer, report listReport) {
	if len(report.Campaigns) == 0 {
		fmt.Fprintln(w, "There are none.")
		return
	}
	rows := [][]string{headings("ID", "Name", "Rules", "Entries", "Last played")}
	for _, c := range report.Campaigns {
		rows = append(rows, []string{c.ID, input.Printable(c.Name), c.System, thousands(int64(c.Entries)), humanize.Time(c.Changed)})
	}
	printColumns(w, "", rows)
}

func (d *desk) newDelete() *cobra.Command {
	return d.newSetDeleted(true, "Deleted %s. 'scarbook campaign undelete' brings it back.", &cobra.Command{
		Use:     "delete NAME",
		Short:   "Put a campaign out of sight; it can be brought back",
		Example: "  scarbook campaign delete \"The Barrow\"",
		Args:    cobra.MinimumNArgs(1),
	})
}

func (d *desk) newUndelete() *cobra.Command {
	return d.newSetDeleted(false, "Brought back %s.", &cobra.Command{
		Use:     "undelete [NAME]",
		Short:   "Bring back a deleted campaign",
		Example: "  scarbook campaign undelete \"The Barrow\"",
	})
}

func (d *desk) newSetDeleted(deleted bool, sentence string, cmd *cobra.Command) *cobra.Command {
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		name := strings.Join(args, " ")
		if deleted && name == "" {
			return input.Errorf("name the campaign to delete")
		}
		return d.report(sentence, func(tables *live.Tables) (string, error) {
			found, err := findCampaign(tables, name, !deleted)
			if err != nil {
				return "", err
			}
			return found.ID, tables.Store().SetDeleted(found.ID, deleted)
		})
	}
	return cmd
}
