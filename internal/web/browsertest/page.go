package browsertest

import (
	"context"
	_ "embed" // the script that finds things
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

//go:embed find.js
var findScript string

// Page is a device's screen, or one region of it. Its methods wait for what they need, and fail the test without it.
type Page struct {
	*tab
	scopes []string
}

type tab struct {
	t    *testing.T
	ctx  context.Context
	taps int
}

// In narrows the page to the region with that aria-label, summary or legend.
func (p *Page) In(label string) *Page {
	return &Page{tab: p.tab, scopes: append(slices.Clip(p.scopes), label)}
}

// Go visits an address.
func (p *Page) Go(url string) {
	p.t.Helper()
	run(p, chromedp.Navigate(url))
	p.settle()
}

// Reload loads the page again.
func (p *Page) Reload() {
	p.t.Helper()
	run(p, chromedp.Reload())
	p.settle()
}

// URL returns the address that the page shows.
func (p *Page) URL() string {
	p.t.Helper()
	return run(p, chromedp.Location())
}

// Tap taps the buttons, links, chips or folds with these words, one after another.
func (p *Page) Tap(labels ...string) {
	p.t.Helper()
	for _, label := range labels {
		spot := p.find("tap", label, "")
		run(p, chromedp.MouseClickXY(spot.X, spot.Y))
		p.taps++
		p.settle()
	}
}

// Taps returns how many taps there were since it was last called.
func (p *Page) Taps() int {
	taps := p.taps
	p.taps = 0
	return taps
}

// Press presses keys.
func (p *Page) Press(keys string) {
	p.t.Helper()
	run(p, chromedp.KeyEvent(keys))
	p.settle()
}

// Fill types into the field with that label, or picks from the menu.
func (p *Page) Fill(label, value string) {
	p.t.Helper()
	p.find("fill", label, value)
	p.settle()
}

// Upload picks a file for the page's file field.
func (p *Page) Upload(path string) {
	p.t.Helper()
	run(p, chromedp.SetUploadFiles(chromedp.CSS("input[type=file]"), []string{path}))
}

// Value returns what the field with that label holds.
func (p *Page) Value(label string) string {
	p.t.Helper()
	return p.find("value", label, "").Text
}

// Text returns the words on show, with single spaces between them, once no part is still being worked out.
func (p *Page) Text() string {
	p.t.Helper()
	p.until(func() error {
		return unless(Eval[bool](p, `!document.querySelector("[aria-busy=true]")`), "a part of the page is still loading")
	})
	return p.find("text", "", "").Text
}

// Shows reports whether the words are on show now, in capitals or not.
func (p *Page) Shows(text string) bool {
	found, err := p.try("text", "", "")
	return err == nil && strings.Contains(strings.ToLower(found.Text), strings.ToLower(text))
}

// Sees waits until all the texts are on show.
func (p *Page) Sees(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		p.until(func() error { return unless(p.Shows(text), "%q is not on show", text) })
	}
}

// Lacks waits until none of the texts is on show.
func (p *Page) Lacks(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		p.until(func() error { return unless(!p.Shows(text), "%q is on show", text) })
	}
}

// Eval returns the value of a JavaScript expression, or of the promise that it makes.
func Eval[T any](p *Page, expression string) T {
	p.t.Helper()
	return run(p, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

type finding struct {
	Fault string  `json:"fault"`
	Text  string  `json:"text"`
	X     float64 `json:"x"`
	Y     float64 `json:"y"`
}

func (p *Page) find(action, words, value string) (found finding) {
	p.t.Helper()
	p.until(func() (err error) {
		found, err = p.try(action, words, value)
		return err
	})
	return found
}

func (p *Page) try(action, words, value string) (finding, error) {
	arguments, err := json.Marshal(slices.Concat([]string{action, words, value}, p.scopes))
	if err != nil {
		return finding{}, err
	}
	call := fmt.Sprintf("(([action, words, value, ...scopes]) => (%s)(action, scopes, words, value))(%s)", findScript, arguments)
	found, err := attempt(p, chromedp.Evaluate[finding](call))
	if err != nil {
		return found, err
	}
	return found, unless(found.Fault == "", "%s", found.Fault)
}

// settle waits until the page has loaded, its stream is open and no tap is on its way.
func (p *Page) settle() {
	p.t.Helper()
	const settled = `document.readyState === "complete" && !window.leaving && !document.documentElement.hasAttribute("data-busy")`
	p.until(func() error {
		done, _ := attempt(p, chromedp.Evaluate[bool](settled)) // it fails while one page gives way to the next
		return unless(done, "the page is still busy")
	})
}

func (p *Page) until(holds func() error) {
	p.t.Helper()
	deadline := time.Now().Add(patience)
	for err := holds(); err != nil; err = holds() {
		if time.Now().After(deadline) {
			whole, _ := (&Page{tab: p.tab}).try("text", "", "")
			p.Shot("failure")
			p.t.Fatalf("in %q: %v\nthe page says: %s", p.scopes, err, whole.Text)
		}
		time.Sleep(15 * time.Millisecond)
	}
}

func unless(ok bool, format string, args ...any) error {
	if ok {
		return nil
	}
	return fmt.Errorf(format, args...)
}

func attempt[T any](p *Page, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, action)
}

func run[T any](p *Page, action chromedp.Action[T]) T {
	p.t.Helper()
	result, err := attempt(p, action)
	if err != nil {
		p.t.Fatal(err)
	}
	return result
}
