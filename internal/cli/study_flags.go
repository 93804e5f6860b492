package cli

import (
	"context"
	"errors"
	"io"

	"github.com/spf13/cobra"

	"github.com/scarbook/scarbook/chart"
	"github.com/scarbook/scarbook/encounter"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/lab"
)

// studyFlags are the flags that sweep a fight, and say what to show of it.
type studyFlags struct {
	cmd      *cobra.Command
	term     *terminal
	method   *methodFlags
	vary     []string
	show     []string
	csv, svg bool
}

// addStudy gives cmd --vary, --show, --csv and --svg.
func addStudy(cmd *cobra.Command, term *terminal, method *methodFlags) *studyFlags {
	f := &studyFlags{cmd: cmd, term: term, method: method}
	cmd.Flags().StringArrayVar(&f.vary, "vary", nil, "sweep `KEY=VALUES`, such as Goblin.count=1..12")
	cmd.Flags().StringSliceVar(&f.show, "show", nil, "show these `MEASURES`: win, loss, draw, death, dead, dying, scarred, rounds, or one such as Brann.dead")
	cmd.Flags().BoolVar(&f.csv, "csv", false, "print CSV")
	cmd.Flags().BoolVar(&f.svg, "svg", false, "print an SVG chart of one measure (default: win)")
	return f
}

// given reports whether any of the flags is.
func (f *studyFlags) given() bool { return len(f.vary)+len(f.show) > 0 || f.csv || f.svg }

// runOne studies an encounter under its own harm system.
func (f *studyFlags) runOne(e *encounter.Encounter) error {
	return f.run([]lab.Variant{{Name: e.Rules.Name(), Encounter: e}})
}

func (f *studyFlags) run(variants []lab.Variant) error {
	switch {
	case f.csv && f.svg || f.term.json && (f.csv || f.svg):
		return input.Errorf("give only one of --json, --csv and --svg")
	case f.svg && len(f.show) > 1:
		return input.Errorf("a chart shows one measure; give --show just one")
	}
	options, err := f.method.options()
	if err != nil {
		return err
	}
	measures, err := f.measures(variants[0].Encounter)
	if err != nil {
		return err
	}
	sweep, variants, err := lab.ParseSweeps(variants, f.vary)
	if err != nil {
		return input.At(err, "--vary")
	}
	study, err := withProgress(f.cmd, "Comparing", func(ctx context.Context, report func(done, all int64)) (*lab.Study, error) {
		options.Progress = report
		return lab.Compare(ctx, variants, sweep, lab.Options{Options: options})
	})
	if study == nil {
		return err
	}
	return errors.Join(f.print(study, measures), err)
}

func (f *studyFlags) measures(e *encounter.Encounter) (measures []lab.Measure, err error) {
	for _, key := range f.show {
		measure, err := lab.ParseMeasure(key, e.Fight())
		if err != nil {
			return nil, input.At(err, "--show")
		}
		measures = append(measures, measure)
	}
	return measures, nil
}

func (f *studyFlags) print(study *lab.Study, measures []lab.Measure) error {
	switch {
	case f.svg:
		_, err := io.WriteString(f.term.out, chart.File(study.Chart(append(measures, lab.Win)[0])))
		return err
	case f.csv && measures == nil:
		return study.WriteCSV(f.term.out, lab.Measures)
	case f.csv:
		return study.WriteCSV(f.term.out, measures)
	}
	return show(f.term, study, func(w io.Writer, study *lab.Study) { printStudy(w, study, measures) })
}
