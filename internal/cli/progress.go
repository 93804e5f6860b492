package cli

import (
	"fmt"
	"os"
	"time"

	"github.com/charmbracelet/x/term"
	"github.com/schollz/progressbar/v3"
)

// progress shows on standard error how far long work has got: a bar on a terminal, and elsewhere a line now and then.
// Quick work shows nothing.
type progress struct {
	label string
	next  time.Time
	bar   *progressbar.ProgressBar
}

func newProgress(label string) *progress {
	return &progress{label: label, next: time.Now().Add(time.Second)}
}

// show ignores failures to draw: they must not stop the work.
func (p *progress) show(done, all int64) {
	if time.Now().Before(p.next) {
		return
	}
	if !term.IsTerminal(os.Stderr.Fd()) {
		p.next = time.Now().Add(5 * time.Second)
		fmt.Fprintf(os.Stderr, "%s: %d%% (%s of %s)\n", p.label, 100*done/all, thousands(done), thousands(all))
		return
	}
	if p.next = time.Now().Add(100 * time.Millisecond); p.bar == nil {
		p.bar = progressbar.NewOptions64(all, progressbar.OptionSetWriter(os.Stderr),
			progressbar.OptionSetDescription(p.label), progressbar.OptionClearOnFinish())
	}
	_ = p.bar.Set64(done)
}

func (p *progress) clear() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}
