package web

import (
	"encoding/json"
	"net/http"
	"net/url"
	"strings"

	"github.com/a-h/templ"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/internal/access"
)

// posted is a form sent from a page of a campaign.
//
// Whatever else it holds, _roll has Scarbook make every roll, _overrule goes ahead with the impossible,
// and _then names the page to go to afterwards.
type posted struct {
	site
	access.Visitor
	Form url.Values

	w    http.ResponseWriter
	r    *http.Request
	then string // where to go, if not to stay
}

// do gives a command as the sender. A retry of the same tap counts once.
func (t *posted) do(command campaign.Command) (campaign.Entry, error) {
	return t.Table.Do(campaign.Request{
		ID: requestID(t.r), Who: t.Viewer, Command: command,
		Roll: t.Form.Get("_roll") == "true", Overrule: t.Form.Get("_overrule") == "true",
	})
}

// goTo sends the browser to another of the campaign's pages, such as "sheet?who=…".
func (t *posted) goTo(path string) {
	t.then = strings.TrimSuffix(campaignURL(t.Table.ID, "")+"/"+path, "/")
}

// action handles a form, and answers with the sender's page as it is afterwards, so that a tap never waits for the stream.
func (s site) action(act func(*posted) error) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		if err := parseForm(r); err != nil {
			return err
		}
		t := &posted{site: s, Visitor: access.From(r), Form: r.PostForm, w: w, r: r}
		if t.Form.Has("_then") {
			t.goTo(t.Form.Get("_then"))
		}
		if err := act(t); err != nil {
			return err
		}
		if t.then != "" {
			redirect(w, t.then)
			return nil
		}
		return t.answer()
	}
}

// answer sends the page that the form was on, as it is now.
func (t *posted) answer() error {
	from, err := url.Parse(t.r.Header.Get("HX-Current-URL"))
	for _, sc := range t.screens {
		if err == nil && from.Path == campaignURL(t.Table.ID, sc.Path) && sc.admits(t.Visitor) {
			view, err := t.redraw(t.r, sc, from.Query())
			if err != nil {
				return err
			}
			return respond(t.w, t.r, http.StatusOK, update(view))
		}
	}
	t.w.WriteHeader(http.StatusNoContent)
	return nil
}

// commandDo gives any command: the one that the page wrote in _command, with the form's fields over it.
func commandDo(t *posted) error {
	spec, err := campaign.Lookup(t.r.PathValue("command"))
	if err != nil {
		return err
	}
	command := spec.New()
	if written := t.Form["_command"]; len(written) > 0 {
		value, err := input.ParseJSON([]byte(written[len(written)-1]))
		if err != nil {
			return err
		}
		if command, err = spec.Decode(value); err != nil {
			return err
		}
	}
	if err := fillCommand(t.Form, command); err != nil {
		return err
	}
	_, err = t.do(command)
	return err
}

// fillCommand reads a form over a pointer to a command.
func fillCommand(form url.Values, command campaign.Command) error {
	value, err := formValue(form)
	if err != nil {
		return err
	}
	return input.DecodeFields(value, input.Fields(command))
}

// posts returns the attributes of a form or a button that posts to an address of the campaign.
func (p *page) posts(path string) templ.Attributes {
	return templ.Attributes{"hx-post": p.url(path), "hx-sync": "this:drop"}
}

// does returns the attributes of a button that gives a command. The fields of a form around it are sent too.
func (p *page) does(command campaign.Command) templ.Attributes {
	attributes := p.posts(commandPath(command))
	attributes["name"], attributes["value"] = "_command", commandJSON(command)
	return attributes
}

func commandPath(command campaign.Command) string { return "do/" + campaign.SpecOf(command).Name }

func commandJSON(command campaign.Command) string {
	data, err := json.Marshal(command)
	if err != nil {
		panic(err) // every command is stored as JSON when it waits at a question
	}
	return string(data)
}
