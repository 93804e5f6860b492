package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/internal/access"
	"github.com/scarbook/scarbook/internal/live"
	"github.com/scarbook/scarbook/internal/store"
)

type linksReport struct {
	Links []namedLink `json:"links"`
}

type namedLink struct {
	store.Link
	Character string `json:"character,omitempty"`
	Path      string `json:"path"` // follows the server's address
}

func (d *desk) showLinks(s seat, links ...store.Link) error {
	report := linksReport{Links: []namedLink{}}
	for _, link := range links {
		played, _ := s.Now().Creature(campaign.Referee, campaign.Ref(link.Creature)) // one who is gone has no name
		report.Links = append(report.Links, namedLink{link, played.Name, access.Path(link)})
	}
	return showHarmless(d.term, report, printLinks)
}

func printLinks(w io.Writer, report linksReport) {
	if len(report.Links) == 0 {
		fmt.Fprintln(w, "There are none: 'scarbook campaign invite' makes one.")
		return
	}
	rows := [][]string{headings("ID", "For", "After the server's address")}
	for _, link := range report.Links {
		rows = append(rows, []string{link.ID, joinWords(": ", string(link.Kind), link.Character), link.Path})
	}
	printColumns(w, "", rows)
}

func (d *desk) newLinks() *cobra.Command {
	return &cobra.Command{
		Use:     "links",
		Short:   "List the links that open the campaign",
		Example: "  scarbook campaign links",
		Args:    cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			return d.sit(func(s seat) error {
				links, err := s.tables.Links(s.ID)
				if err != nil {
					return err
				}
				return d.showLinks(s, links...)
			})
		},
	}
}

func (d *desk) newInvite() *cobra.Command {
	return &cobra.Command{
		Use:     "invite [join | tv | player CHARACTER]",
		Short:   "Get a link for the players, the TV or one character",
		Example: "  scarbook campaign invite\n  scarbook campaign invite tv\n  scarbook campaign invite player maud",
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				args = []string{string(store.JoinLink)}
			}
			return d.sit(func(s seat) error {
				link, err := s.tables.Invite(s.ID, store.LinkKind(args[0]), strings.Join(args[1:], " "))
				if err != nil {
					return err
				}
				return d.showLinks(s, link)
			})
		},
	}
}

type revokeReport struct {
	Revoked string `json:"revoked"`
}

func (d *desk) newRevoke() *cobra.Command {
	var keepJoin bool
	cmd := &cobra.Command{
		Use:   "revoke ID | referee",
		Short: "End a link at once",
		Long: "End a link at once, on every device that holds it. A player's link takes the join link with it.\n" +
			"If you revoke the referee's, 'scarbook serve' prints a new one when it next starts.",
		Example: "  scarbook campaign revoke k3f7q2ab\n  scarbook campaign revoke referee",
		Args:    cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			var err error
			if args[0] == string(store.RefereeLink) {
				_, err = withTables(d, revokeReferee) // which needs no campaign
			} else {
				err = d.sit(func(s seat) error { return s.tables.Revoke(s.ID, args[0], keepJoin) })
			}
			if err != nil {
				return err
			}
			return showHarmless(d.term, revokeReport{args[0]}, func(w io.Writer, r revokeReport) {
				fmt.Fprintf(w, "Revoked %s.\n", input.Printable(r.Revoked))
			})
		},
	}
	cmd.Flags().BoolVar(&keepJoin, "keep-join", false, "only free a player's seat: the join link goes on working")
	return cmd
}

func revokeReferee(tables *live.Tables) (store.Link, error) {
	link, err := tables.Store().StandingLink(store.RefereeLink, "", "")
	if err != nil {
		return link, err
	}
	return link, tables.Store().RevokeLink(link)
}
