package web

import (
	"strconv"

	"github.com/a-h/templ"

	"github.com/scarbook/scarbook/campaign"
)

// How much of the log one page shows. A player's page grows instead of turning, since players are never told an entry's number.
const (
	logPage     = 60
	longestLog  = 1000
	logPageStep = 4
)

func logShow(p *page) (templ.Component, error) {
	query := struct {
		Before campaign.Seq `json:"before" minimum:"0"`
		Last   int          `json:"last" minimum:"1" maximum:"1000"`
	}{Last: logPage}
	if err := readForm(p.Query, &query); err != nil {
		return nil, err
	}
	if !p.isReferee() {
		query.Before = 0
	}
	entries, err := p.Campaign.Log(p.Viewer, query.Before, query.Last)
	earlier := ""
	switch {
	case len(entries) < query.Last:
	case p.isReferee():
		earlier = p.url("log", "before", strconv.FormatInt(int64(entries[len(entries)-1].Seq), 10))
	case query.Last < longestLog:
		earlier = p.url("log", "last", strconv.Itoa(min(longestLog, logPageStep*query.Last)))
	}
	return logView(p, entries, earlier), err
}
