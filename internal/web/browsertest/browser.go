// Package browsertest drives the pages in Chromium as a person would: by the words on the screen, with real taps.
package browsertest

import (
	"context"
	"os"
	"os/exec"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

// patience is how long a page may take to do anything, on a busy machine.
const patience = 40 * time.Second

// Screen is the size of a device.
type Screen struct{ Width, Height int64 }

// The devices at a table.
var (
	Laptop = Screen{1366, 850}
	Phone  = Screen{390, 844}
	TV     = Screen{1920, 1080}
)

// Browser is one Chromium, in which each [Page] has its own cookies.
type Browser struct {
	t   *testing.T
	ctx context.Context
}

// missing skips a test that lacks something, except in CI, where nothing may be left untested.
func missing(t *testing.T, what string) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatal(what)
	}
	t.Skip(what)
}

func findChromium() string {
	for _, name := range []string{os.Getenv("CHROMIUM"), "chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

// stopChromium is set once a test has needed it.
var stopChromium = func() {}

var chromium = sync.OnceValues(func() (context.Context, error) {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(findChromium()), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, stop := chromedp.NewContext(allocator)
	stopChromium = func() {
		stop()
		stopAllocator()
	}
	return ctx, chromedp.Do(ctx)
})

// Main is the TestMain of a package that uses [Start]. Its tests share one Chromium, which ends with them.
func Main(m *testing.M) {
	m.Run()
	stopChromium()
}

// Start returns Chromium, and skips the test if there is none.
func Start(t *testing.T) *Browser {
	t.Helper()
	if findChromium() == "" {
		missing(t, "this test needs Chromium: put it on PATH, or name it in $CHROMIUM")
	}
	ctx, err := chromium()
	if err != nil {
		t.Fatalf("starting %s: %v", findChromium(), err)
	}
	return &Browser{t: t, ctx: ctx}
}

// Open visits an address on a new device. A script error or a breach of the content security policy fails the test.
func (b *Browser) Open(screen Screen, url string) *Page {
	b.t.Helper()
	ctx, closeTab := chromedp.NewContext(b.ctx, chromedp.WithNewBrowserContext())
	p := &Page{tab: &tab{t: b.t, ctx: ctx}}
	if err := chromedp.Do(ctx); err != nil {
		b.t.Fatal(err)
	}
	var watching sync.WaitGroup
	console := chromedp.Console(ctx)
	watching.Go(func() { watchConsole(b.t, console) })
	b.t.Cleanup(func() {
		closeTab()
		watching.Wait()
	})
	p.Resize(screen)
	p.Go(url)
	return p
}

// Resize changes the size of the screen.
func (p *Page) Resize(screen Screen) {
	p.t.Helper()
	run(p, chromedp.EmulateViewport(screen.Width, screen.Height))
}

// Dark turns the device's dark mode on or off.
func (p *Page) Dark(on bool) {
	p.t.Helper()
	scheme := &emulation.MediaFeature{Name: "prefers-color-scheme", Value: "light"}
	if on {
		scheme.Value = "dark"
	}
	params := emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{scheme}}
	if _, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, params); err != nil {
		p.t.Fatal(err)
	}
}
