package browsertest

import (
	"bytes"
	"iter"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// Shot saves the whole page as NAME.png in the directory $SCREENSHOTS, if that is set.
func (p *Page) Shot(name string) {
	p.t.Helper()
	p.save(name, chromedp.FullScreenshot(100))
}

// Glimpse is [Page.Shot] for only what fits on the screen.
func (p *Page) Glimpse(name string) {
	p.t.Helper()
	p.save(name, chromedp.CaptureScreenshot())
}

func (p *Page) save(name string, picture chromedp.Action[[]byte]) {
	p.t.Helper()
	if dir := os.Getenv("SCREENSHOTS"); dir != "" {
		if err := os.WriteFile(filepath.Join(dir, name+".png"), run(p, picture), 0o644); err != nil {
			p.t.Fatal(err)
		}
	}
}

// PrintedPages returns how many sheets of paper the page takes.
func (p *Page) PrintedPages() int {
	p.t.Helper()
	printed, err := chromedp.Call(p.ctx, page.PrintToPDF, page.PrintToPDFParams{})
	if err != nil {
		p.t.Fatal(err)
	}
	return bytes.Count(printed.Data, []byte("/Type /Page\n"))
}

// Axe returns axe-core's script, from the file named by $AXE_CORE.
func Axe(t *testing.T) string {
	t.Helper()
	path := os.Getenv("AXE_CORE")
	if path == "" {
		missing(t, "this test needs axe-core: `npm install axe-core`, and name its axe.min.js in $AXE_CORE")
	}
	script, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(script)
}

// Audit opens every fold, and fails the test for whatever axe-core finds serious,
// for a target too small for a finger, or if the page scrolls sideways.
func (p *Page) Audit(axe string) {
	p.t.Helper()
	if !Eval[bool](p, `"axe" in window`) {
		Eval[bool](p, axe+";true")
	}
	faults := Eval[[]string](p, `(async () => {
		for (const fold of document.querySelectorAll("details")) fold.open = true;
		const {violations} = await axe.run({resultTypes: ["violations"], preload: false});
		const faults = violations.filter(v => ["serious", "critical"].includes(v.impact))
			.map(v => v.help + ": " + v.nodes[0].html + " " + v.nodes[0].failureSummary);
		const small = [...document.querySelectorAll("button, .button, .chip, summary, select, nav a")]
			.find(e => e.checkVisibility() && Math.min(e.offsetWidth, e.offsetHeight) < 44);
		if (small) faults.push("a target is under 44 px: " + small.outerHTML.slice(0, 200));
		const page = document.documentElement;
		return page.scrollWidth > page.clientWidth ? [...faults, "the page is wider than the screen"] : faults;
	})()`)
	for _, fault := range faults {
		p.t.Errorf("%s: %s", p.URL(), fault)
	}
}

func watchConsole(t *testing.T, console iter.Seq2[chromedp.ConsoleMessage, error]) {
	for message, err := range console {
		if err != nil {
			return
		}
		if message.IsException() || strings.Contains(message.Text, "Content Security Policy") {
			t.Errorf("the browser's console says: %s", message.Text)
		}
	}
}
