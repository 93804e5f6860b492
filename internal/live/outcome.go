package live

import "github.com/scarbook/scarbook/campaign"

// Outcome is what the sender of a request is told.
type Outcome struct {
	Entry   *campaign.EntryView `json:"entry,omitempty" doc:"What happened. If it names a prompt, the command waits there for an answer."`
	Preview bool                `json:"preview,omitempty" doc:"It has not happened: this is what would."`
	View    campaign.View       `json:"view" doc:"The campaign as it is now."`
}

// Send does a request, or only previews it, and returns as much of the outcome as its sender may know.
func (t *Table) Send(r campaign.Request, preview bool) (Outcome, error) {
	if preview {
		entry, err := t.Preview(r)
		return Outcome{Entry: &entry, Preview: true, View: t.Now().View(r.Who)}, err
	}
	e, err := t.Do(r)
	if err != nil {
		return Outcome{}, err
	}
	outcome := Outcome{View: t.Now().View(r.Who)}
	if entry, shown := e.For(r.Who); shown {
		outcome.Entry = &entry
	}
	return outcome, nil
}
