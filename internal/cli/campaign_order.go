package cli

import (
	"cmp"
	"errors"
	"io"
	"reflect"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/internal/live"
)

const keysHelp = `KEYS are written as in a file ('monster: goblin, count: 3'), or read from one (@goblins.yaml).`

const foesHelp = `Foes can be plain words too: 6 goblins, ogre.`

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

// topics head the runs of the campaign's registry in --help, by the first command of each.
var topics = map[string]string{
	"create": "At the table:", "add-character": "Characters:", "hazard": "Harm and rulings:", "skip": "Time and healing:",
	"import-monsters": "Monsters:", "prepare-fight": "Fights:", "add-item": "Packs:", "hex": "Road, camp and dungeon:",
}

// addOrders gives parent a subcommand for each command in the campaign's registry.
func (d *desk) addOrders(parent *cobra.Command) {
	var topic string
	for _, spec := range campaign.Commands() {
		switch topic = cmp.Or(topics[spec.Name], topic); spec.Type {
		case reflect.TypeFor[campaign.Create]():
		case reflect.TypeFor[campaign.Answer]():
			addToGroup(parent, topic, d.newAnswer(spec))
		default:
			o := d.newOrder(spec)
			o.cmd.RunE = func(_ *cobra.Command, args []string) error {
				return o.send(func(s seat) (campaign.Command, error) { return o.spoken(s.Now(), args) })
			}
			addToGroup(parent, topic, o.cmd)
		}
	}
}

// spoken returns what the arguments and the flags spell.
func (o *order) spoken(c *campaign.Campaign, args []string) (campaign.Command, error) {
	if err := o.fillOperands(c, args); err != nil {
		return nil, err
	}
	command, err := o.command()
	if err != nil {
		return nil, err
	}
	return command, countFoes(c, command)
}

// newKeyed returns a subcommand that has a flag for each key of a command.
func (d *desk) newKeyed(spec campaign.Spec) *order {
	cmd := &cobra.Command{Short: strings.TrimSuffix(spec.Summary, "."), Long: spec.Summary}
	cmd.Flags().SortFlags = false
	o := &order{desk: d, spec: spec, cmd: cmd, flags: addKeyFlags(cmd, input.Fields(spec.New()))}
	cmd.Use = spec.Name + o.operandsInUse()
	cmd.Example = "  scarbook campaign " + orderExample(spec.Name)
	for _, flag := range o.flags {
		if flag.Type() == "KEYS" {
			cmd.Long = joinWords("\n", spec.Summary+"\n", keysHelp, when(flag.field.Key == "foes", foesHelp))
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

// send does the command that read makes of the table, and prints what came of it.
func (o *order) send(read func(seat) (campaign.Command, error)) error {
	if o.seed.given {
		o.request.Dice = dice.NewRand(o.seed.value)
	} else if o.sitting != nil {
		o.request.Dice = o.sitting.dice
	}
	return o.sit(func(s seat) (err error) {
		if o.request.Command, err = read(s); err != nil {
			return err
		}
		o.request.Who = s.who
		own := s.Now().Seq() + 1
		outcome, err := s.Send(o.request, o.preview)
		if campaign.ReasonOf(err) == campaign.Impossible && s.who.Referee {
			return input.Errorf("%v (%s)", err, o.wayAhead(s))
		} else if err != nil {
			return err
		}
		sequels, err := s.Since(s.who, own, s.Now())
		if o.sitting != nil {
			o.sitting.seq = s.Now().Seq()
		}
		var answered campaign.ID
		if answer, ok := o.request.Command.(*campaign.Answer); ok {
			answered = answer.Prompt
		}
		return errors.Join(err, showHarmless(o.term, outcome, func(w io.Writer, outcome live.Outcome) { o.printOutcome(w, outcome, answered, sequels) }))
	})
}

// consents are the keys that accept what a command would otherwise be refused for, within the rules.
var consents = []string{"all", "carry", "make_room", "spur"}

// wayAhead names the flags that would get a refused command through.
func (o *order) wayAhead(s seat) string {
	passes := func() bool {
		command, err := o.command()
		if err == nil {
			_, err = s.Preview(campaign.Request{Who: s.who, Command: command})
		}
		return err == nil
	}
	flags := slices.DeleteFunc(slices.Clone(o.flags), func(f *keyFlag) bool { return !slices.Contains(consents, f.field.Key) || len(f.given) > 0 })
	yes := []string{"true"}
	for _, f := range flags {
		f.given = yes
	}
	if len(flags) == 0 || !passes() {
		return "--overrule goes ahead anyway"
	}
	var needed []string
	for _, f := range flags {
		if f.given = nil; !passes() {
			f.given, needed = yes, append(needed, "--"+f.name())
		}
	}
	return strings.Join(needed, " ") + " goes ahead"
}
