package cli

import (
	"context"
	"errors"
	"io"
	"runtime/debug"
	"slices"

	"github.com/spf13/cobra"

	"github.com/scarbook/scarbook/chart"
	"github.com/scarbook/scarbook/expedition"
	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/input"
)

const expeditionHelp = `Play a whole expedition thousands of times, by standing orders, and see who comes home,
who is scarred, how long they take to heal, and where it usually goes wrong.

An expedition file lists members, as a trip file does, and then:

  orders: {rest_when: badly-hurt, turn_back_when: death, tend_dying: true}
  legs:
    - {travel: 3 forest, wandering: [1d4 wolves, bear]}
    - {camp: 1, with: [wet]}
    - {dungeon: 12, wandering: 1d6 skeletons}
    - {fight: [bugbear, 4 goblins], surprised: foes}
    - chase: ogre
    - town: 1 week`

type expeditionFlags struct {
	term    *terminal
	cmd     *cobra.Command
	seed    *seed
	systems []string
	svg     bool
	show    string
	expedition.Options
}

func newExpedition(term *terminal) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "expedition FILE",
		Short: "Work out who comes home from a whole expedition",
		Long:  expeditionHelp,
		Example: `  scarbook example expedition > barrow.yaml
  scarbook expedition barrow.yaml
  scarbook expedition barrow.yaml --rules all
  scarbook expedition barrow.yaml --svg --show trouble > trouble.svg`,
		Args: cobra.ExactArgs(1),
	}
	house, f := addHouseRules(cmd, term).addBestiary(cmd), addExpedition(cmd, term)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		return f.run(func() (*expedition.Expedition, error) { return house.expedition(args[0]) })
	}
	return cmd
}

// addExpedition gives cmd the flags that say how to play an expedition, and what to show of it.
func addExpedition(cmd *cobra.Command, term *terminal) *expeditionFlags {
	f := &expeditionFlags{term: term, cmd: cmd, seed: addSeed(cmd)}
	cmd.Flags().StringSliceVar(&f.systems, "rules", nil, "the harm `SYSTEM`, or several with commas, or all")
	cmd.Flags().Int64Var(&f.Runs, "runs", expedition.DefaultRuns, "play it `N` times")
	cmd.Flags().IntVar(&f.Workers, "workers", 0, "play on `N` cores (default: all)")
	cmd.Flags().BoolVar(&f.svg, "svg", false, "print an SVG chart")
	cmd.Flags().StringVar(&f.show, "show", string(expedition.WhoComesHome), "the chart's `SUBJECT`: "+input.List("or", expedition.Subjects))
	completeFlag(cmd, "rules", func() []string { return append(systemNames(), "all") })
	completeFlag(cmd, "show", func() []expedition.Subject { return expedition.Subjects })
	return f
}

func (f *expeditionFlags) check() error {
	switch cmd := f.cmd; {
	case f.Runs < 1 || f.Runs > expedition.MaxRuns:
		return input.Errorf("--runs must be from 1 to %s", thousands(expedition.MaxRuns))
	case f.Workers < 1 && cmd.Flags().Changed("workers"):
		return input.Errorf("--workers must be at least 1")
	case f.svg && f.term.json:
		return input.Errorf("give only one of --json and --svg")
	case !f.svg && cmd.Flags().Changed("show"):
		return input.Errorf("--show picks a chart; add --svg")
	}
	return nil
}

// expedition reads an expedition file under the rules in force.
func (f *ruleFlags) expedition(path string) (*expedition.Expedition, error) {
	reader, err := f.reader("expedition", path)
	if err != nil {
		return nil, err
	}
	return readFile(f.term, path, expedition.Reader{Rules: reader.Rules, Monsters: reader.Monsters}.Read)
}

// pickSystems spells out --rules.
func (f *expeditionFlags) pickSystems(rules *houserules.Rules) (err error) {
	for i, name := range f.systems {
		if f.systems[i], err = input.OneOf("harm system", name, append(rules.Names(), "all")); err != nil {
			return input.At(err, "--rules")
		}
	}
	if slices.Contains(f.systems, "all") {
		f.systems = rules.Names()
	} else if len(f.systems) == 0 {
		f.systems = []string{rules.Name()}
	}
	return nil
}

func (f *expeditionFlags) run(read func() (*expedition.Expedition, error)) error {
	if err := f.check(); err != nil {
		return err
	}
	subject, err := input.OneOf("chart", f.show, expedition.Subjects)
	if err != nil {
		return input.At(err, "--show")
	}
	e, err := read()
	if err != nil {
		return err
	}
	if err := f.pickSystems(e.Rules); err != nil {
		return err
	}
	// The heap stays at a few megabytes, so by default the collector would hardly ever stop.
	defer debug.SetGCPercent(debug.SetGCPercent(800))
	results, err := withProgress(f.cmd, "Playing", func(ctx context.Context, report func(done, all int64)) (expedition.Results, error) {
		f.Seed, f.Progress = f.seed.value, report
		return e.PlayUnder(ctx, f.systems, f.Options)
	})
	if len(results) == 0 || err != nil && !errors.Is(err, errInterrupted) {
		return err
	}
	return errors.Join(f.print(results, subject), err)
}

// expeditionComparison is what several harm systems print with --json.
type expeditionComparison struct {
	Results expedition.Results `json:"results"`
}

func (f *expeditionFlags) print(results expedition.Results, subject expedition.Subject) error {
	switch {
	case f.svg:
		_, err := io.WriteString(f.term.out, chart.File(results.Chart(subject)))
		return err
	case len(f.systems) > 1:
		return showHarmless(f.term, expeditionComparison{results}, printExpeditions)
	}
	return showHarmless(f.term, results[0], printExpedition)
}
