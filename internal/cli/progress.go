package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
)

var errInterrupted = errors.New("interrupted")

// interruptible returns a context that ends on Ctrl-C, for commands that have something to finish first.
// A second Ctrl-C ends the program at once.
func interruptible(cmd *cobra.Command) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}

// withProgress does long work that Ctrl-C can cut short. It then returns errInterrupted, with whatever the work had so far.
func withProgress[T any](cmd *cobra.Command, label string, work func(context.Context, func(done, all int64)) (T, error)) (T, error) {
	ctx, stop := interruptible(cmd)
	defer stop()
	bar := newProgress(label)
	defer bar.clear()
	result, err := work(ctx, bar.show)
	if errors.Is(err, context.Canceled) {
		err = errInterrupted
	}
	return result, err
}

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
	if !isTerminal(os.Stderr) {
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
