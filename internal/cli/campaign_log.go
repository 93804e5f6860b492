package cli

import (
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/internal/api"
)

// maxLogEntries is the most that are shown at once.
const maxLogEntries = 100_000

type logReport struct {
	Log []campaign.EntryView `json:"log"` // oldest first
}

func (d *desk) newLog() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "log",
		Short:   "Show what has happened, with the numbers that undo takes",
		Example: "  scarbook campaign log\n  scarbook campaign log -n 100 --as maud",
		Args:    cobra.NoArgs,
	}
	count := cmd.Flags().IntP("entries", "n", 20, "show the last `N`")
	before := cmd.Flags().Int64("before", 0, "end before the entry numbered `N`")
	d.addAs(cmd)
	cmd.RunE = func(*cobra.Command, []string) error {
		if err := flagWithin("entries", *count, 1, maxLogEntries); err != nil {
			return err
		}
		log, err := atTable(d, func(s seat) ([]campaign.EntryView, error) { return s.Now().Log(s.who, campaign.Seq(*before), *count) })
		if err != nil {
			return err
		}
		slices.Reverse(log)
		return showHarmless(d.term, logReport{append([]campaign.EntryView{}, log...)}, printLog)
	}
	return cmd
}

func printLog(w io.Writer, report logReport) {
	for i, entry := range report.Log {
		if i == 0 || entry.At != report.Log[i-1].At {
			fmt.Fprintln(w, faint.Render("── "+entry.At.String()))
		}
		printEntry(w, entry)
	}
}

func printEntry(w io.Writer, entry campaign.EntryView) {
	number := ""
	if entry.Seq != 0 {
		number = faint.Render(fmt.Sprintf("#%d", entry.Seq))
	}
	printWrapped(w, "", "    ", joinWords(" ", number, strong.Render(entry.Title)))
	printLines(w, "    ", entry.Lines)
}

func printLines(w io.Writer, indent string, lines []chance.Line) {
	for _, line := range lines {
		text := line.Text
		switch line.Kind {
		case chance.Dice, chance.Tally:
			text = faint.Render(text)
		case chance.Grave, campaign.Warning:
			text = blood.Render(text)
		}
		printWrapped(w, indent, indent+"  ", text)
	}
}

func (d *desk) newRecap() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "recap",
		Short:   "Write the date, the wounds and the last sitting's events in Markdown",
		Example: "  scarbook campaign recap\n  scarbook campaign recap --as tv > for-the-players.md",
		Args:    cobra.NoArgs,
	}
	count := cmd.Flags().IntP("entries", "n", 0, "tell the last `N` entries (default: those of the last sitting)")
	d.addAs(cmd)
	cmd.RunE = func(*cobra.Command, []string) error {
		if err := flagWithin("entries", *count, 0, maxLogEntries); err != nil {
			return err
		}
		text, err := atTable(d, func(s seat) (string, error) { return s.Recap(s.who, *count) })
		if err != nil {
			return err
		}
		return showHarmless(d.term, api.Recap{Markdown: text}, func(w io.Writer, r api.Recap) { fmt.Fprint(w, r.Markdown) })
	}
	return cmd
}
