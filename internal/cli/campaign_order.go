package cli

import (
	"io"
	"reflect"
	"strings"

	"github.com/spf13/cobra"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/internal/live"
)

const keysHelp = `KEYS are written as in a file ('monster: goblin, count: 3'), or read from one (@goblins.yaml).`

// order is the subcommand of one of the campaign's commands.
type order struct {
	*desk
	spec    campaign.Spec
	cmd     *cobra.Command
	flags   []*keyFlag
	request campaign.Request
	seed    *seed
	preview bool
}

// newOrders returns a subcommand for each command in the campaign's registry.
func (d *desk) newOrders() (commands []*cobra.Command) {
	for _, spec := range campaign.Commands() {
		switch spec.Type {
		case reflect.TypeFor[campaign.Create]():
		case reflect.TypeFor[campaign.Answer]():
			commands = append(commands, d.newAnswer(spec))
		default:
			o := d.newOrder(spec)
			o.cmd.RunE = func(_ *cobra.Command, args []string) error {
				if err := fillOperands(o.flags, args); err != nil {
					return err
				}
				return o.send(func(seat, campaign.Command) error { return nil })
			}
			commands = append(commands, o.cmd)
		}
	}
	return commands
}

// newKeyed returns a subcommand that has a flag for each key of a command.
func (d *desk) newKeyed(spec campaign.Spec) *order {
	cmd := &cobra.Command{Short: strings.TrimSuffix(spec.Summary, "."), Long: spec.Summary}
	cmd.Flags().SortFlags = false
	o := &order{desk: d, spec: spec, cmd: cmd, flags: addKeyFlags(cmd, input.Fields(spec.New()))}
	cmd.Use = spec.Name + operandsInUse(o.flags)
	cmd.Example = "  scarbook campaign " + orderExample(spec.Name)
	for _, flag := range o.flags {
		if flag.Type() == "KEYS" {
			cmd.Long = spec.Summary + "\n\n" + keysHelp
		}
	}
	return o
}

// newOrder adds the flags that say how the command is sent. A key of the same name comes first.
func (d *desk) newOrder(spec campaign.Spec) *order {
	o, how := d.newKeyed(spec), &cobra.Command{}
	how.Flags().BoolVar(&o.request.Roll, "roll", false, "roll the dice and follow the tactics, rather than ask")
	how.Flags().BoolVar(&o.preview, "preview", false, "say what would happen, and change nothing")
	how.Flags().BoolVar(&o.request.Overrule, "overrule", false, "go ahead with what the rules call impossible")
	how.Flags().StringVar(&o.request.ID, "request-id", "", "count once, however often this `ID` is sent")
	o.seed = addSeed(how)
	if spec.Access == campaign.PlayersToo {
		d.addAs(how)
	}
	o.cmd.Flags().AddFlagSet(how.Flags())
	return o
}

// command returns what the flags spell.
func (o *order) command() (_ campaign.Command, err error) {
	var keys input.Value
	for _, flag := range o.flags {
		if keys, err = flag.apply(o.term, keys); err != nil {
			return nil, err
		}
	}
	return o.spec.Decode(keys)
}

// send does the command and prints what came of it. finish can add what depends on the state of the table.
func (o *order) send(finish func(seat, campaign.Command) error) (err error) {
	if o.request.Command, err = o.command(); err != nil {
		return err
	}
	if o.seed.given {
		o.request.Dice = dice.NewRand(o.seed.value)
	}
	outcome, err := atTable(o.desk, func(s seat) (live.Outcome, error) {
		if err := finish(s, o.request.Command); err != nil {
			return live.Outcome{}, err
		}
		o.request.Who = s.who
		return s.Send(o.request, o.preview)
	})
	if campaign.ReasonOf(err) == campaign.Impossible && o.request.Who.Referee {
		return input.Errorf("%v (--overrule goes ahead anyway)", err)
	} else if err != nil {
		return err
	}
	return showHarmless(o.term, outcome, printOutcome)
}

func printOutcome(w io.Writer, outcome live.Outcome) {
	entry := outcome.Entry
	switch {
	case outcome.Preview && entry.Prompt != "":
		printEntry(w, *entry)
		printWrapped(w, "", "", faint.Render("Here it would ask for dice or a choice; --roll previews one way that they could fall. Nothing has changed."))
	case outcome.Preview && entry.Sample:
		printEntry(w, *entry)
		printWrapped(w, "", "", faint.Render("There are dice to roll on the way, and that is one way that they could fall. Nothing has changed."))
	case outcome.Preview:
		printEntry(w, *entry)
		printWrapped(w, "", "", faint.Render("That is a preview: nothing has changed."))
	default:
		if entry != nil && entry.Prompt == "" {
			printEntry(w, *entry)
		}
		printPrompts(w, outcome.View.Prompts)
		printUrgent(w, outcome.View)
	}
}
