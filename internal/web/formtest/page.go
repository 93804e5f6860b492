// Package formtest reads the pages and sends their forms as a browser would, with no browser. It runs no script,
// so it shows that a control is on a page and what it does, in a few milliseconds.
package formtest

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"github.com/scarbook/scarbook/internal/server/servertest"
)

// Page is one visitor's page, or one region of it. Its methods fail the test if they do not find what they need.
type Page struct {
	*tab
	scopes []string
}

type tab struct {
	t      *testing.T
	client servertest.Client
	path   string
	root   *html.Node
}

// Open visits a path.
func Open(t *testing.T, client servertest.Client, path string) *Page {
	t.Helper()
	p := &Page{tab: &tab{t: t, client: client}}
	p.Go(path)
	return p
}

// Go visits another path.
func (p *Page) Go(path string) {
	p.t.Helper()
	p.path, p.root = path, p.parse(p.send(http.MethodGet, path, nil).Body)
}

// Reload catches up with what others have done.
func (p *Page) Reload() {
	p.t.Helper()
	p.Go(p.path)
}

// In narrows the page to the region with that aria-label, summary or legend.
func (p *Page) In(label string) *Page {
	return &Page{tab: p.tab, scopes: append(slices.Clip(p.scopes), label)}
}

// Tap follows the links, ticks the chips and presses the buttons with these words, one after another.
func (p *Page) Tap(labels ...string) {
	p.t.Helper()
	for _, label := range labels {
		switch control := p.find(p.region(), label, isTappable); control.Data {
		case "a":
			p.Go(attr(control, "href"))
		case "input":
			tick(control)
			p.look(control)
		default:
			p.press(control)
		}
	}
}

// Fill types into the field with that label, or picks from the menu.
func (p *Page) Fill(label, value string) {
	p.t.Helper()
	field := p.find(p.region(), label, isField)
	if field.Data == "select" {
		value = attr(p.find(field, value, func(n *html.Node) bool { return n.Data == "option" }), "value")
	}
	set(field, typedKey, value)
	p.look(field)
}

// look shows the page again for a control's form as it now is, if that is a form that previews. It reports whether it was.
func (p *Page) look(control *html.Node) bool {
	p.t.Helper()
	form := formOf(p.root, control)
	if form == nil || !has(form, "data-look") {
		return false
	}
	path, _, _ := strings.Cut(p.path, "?")
	p.Go(path + "?" + valuesOf(form).Encode())
	return true
}

// Text returns the words of the page, those in shut folds too.
func (p *Page) Text() string {
	p.t.Helper()
	return textOf(p.region())
}

// Sees checks that all the texts are there.
func (p *Page) Sees(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		if !strings.Contains(p.Text(), text) {
			p.t.Fatalf("%q is not in %q: %s", text, p.scopes, p.Text())
		}
	}
}

// Lacks checks that none of the texts is there.
func (p *Page) Lacks(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		if strings.Contains(p.Text(), text) {
			p.t.Fatalf("%q is in %q: %s", text, p.scopes, p.Text())
		}
	}
}

// Load fills in the parts of the page that load by themselves, from their forms as they now are.
func (p *Page) Load(ids ...string) {
	p.t.Helper()
	for _, id := range ids {
		part, method := byID(p.root, id), http.MethodGet
		if part == nil {
			p.t.Fatalf("the page has no part %q", id)
		}
		if has(part, "data-from") || id == "lab" {
			method = http.MethodPost
		}
		loaded := p.parse(p.send(method, attr(part, "data-later"), valuesOf(byID(p.root, attr(part, "data-from")))).Body)
		for part.FirstChild != nil {
			part.RemoveChild(part.FirstChild)
		}
		part.AppendChild(loaded)
	}
}

func (p *Page) press(button *html.Node) {
	p.t.Helper()
	form := formOf(p.root, button)
	values := valuesOf(form)
	if has(button, "name") {
		values.Add(attr(button, "name"), attr(button, "value"))
	}
	address := attr(button, "hx-post")
	if address == "" && form != nil {
		address = attr(form, "hx-post")
	}
	if address == "" && p.look(button) {
		return
	}
	p.Go(cmp.Or(p.send(http.MethodPost, address, values).Header.Get("HX-Redirect"), p.path))
}

func (p *Page) send(method, path string, form url.Values) servertest.Reply {
	p.t.Helper()
	reply, err := p.client.Send(method, path, form.Encode(), "Content-Type", "application/x-www-form-urlencoded")
	if err != nil || reply.Status >= http.StatusBadRequest {
		p.t.Fatalf("%s %s: %d %s %v", method, path, reply.Status, reply.Body, err)
	}
	return reply
}

func (p *Page) parse(text string) *html.Node {
	p.t.Helper()
	root, err := html.Parse(strings.NewReader(text))
	if err != nil {
		p.t.Fatal(err)
	}
	return root
}

func (p *Page) region() *html.Node {
	p.t.Helper()
	region := p.root
	for _, scope := range p.scopes {
		region = p.find(region, scope, isRegion)
	}
	return region
}

// find prefers the whole name to its start.
func (p *Page) find(under *html.Node, name string, fits func(*html.Node) bool) *html.Node {
	p.t.Helper()
	for _, matches := range []func(string, string) bool{strings.EqualFold, strings.HasPrefix} {
		for n := range under.Descendants() {
			if n.Type == html.ElementNode && fits(n) && matches(nameOf(n), name) {
				return n
			}
		}
	}
	p.t.Fatalf("nothing in %q is called %q: %s", p.scopes, name, textOf(under))
	return nil
}
