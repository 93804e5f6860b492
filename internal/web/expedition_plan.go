package web

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"strconv"
	"strings"

	"github.com/scarbook/scarbook/examples"
	"github.com/scarbook/scarbook/expedition"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// plan is the Expedition page's form. Its legs stay as they were typed, so one with a fault in it can still be moved.
type plan struct {
	expedition.File // without its legs
	Rows            []legRow
	OwnParty        bool // the campaign's goes, and not the file's
}

const campaignParty = "campaign"

func (p *page) expeditionReader() expedition.Reader {
	return expedition.Reader{Monsters: p.ownMonsters(), Campaign: p.Campaign}
}

func fileText(file expedition.File) (string, error) {
	var text strings.Builder
	err := file.Write(&text)
	return text.String(), err
}

func (p *page) planToBuild() (plan, error) {
	switch do := p.Query.Get("do"); do {
	case "":
		if resumed, err := p.readPlan("", p.Query.Get("resume")); err == nil {
			return resumed, nil
		}
		return p.examplePlan(len(p.Party) > 0)
	case "example":
		return p.examplePlan(false)
	case "text":
		return p.readPlan("", p.Query.Get("text"))
	case "upload":
		name, text, err := p.uploadedYAML()
		if err != nil {
			return plan{}, err
		}
		return p.readPlan(name, text)
	default:
		edited, err := p.postedPlan()
		if err == nil {
			err = edited.edit(do)
		}
		return edited, err
	}
}

// examplePlan returns the example, or else its legs alone, for the campaign's party and rules.
func (p *page) examplePlan(ownParty bool) (plan, error) {
	example, err := examples.Named("expedition")
	if err != nil {
		return plan{}, err
	}
	loaded, err := p.readPlan("", example.Text)
	if ownParty {
		loaded.File, loaded.OwnParty = expedition.File{Orders: loaded.Orders}, true
	}
	return loaded, err
}

func (p *page) readPlan(name, text string) (plan, error) {
	source, err := input.ParseYAML(name, text)
	if err != nil {
		return plan{}, err
	}
	reader := p.expeditionReader()
	if _, err := reader.Decode(source); err != nil {
		return plan{}, err
	}
	file, err := reader.DecodeFile(source)
	loaded := plan{File: file, OwnParty: len(file.Members) == 0}
	for _, leg := range file.Legs {
		row, rowErr := rowOf(leg)
		loaded.Rows, err = append(loaded.Rows, row), cmp.Or(err, rowErr)
	}
	loaded.Legs = nil
	return loaded, err
}

// postedPlan lays the form's fields over the file that it holds.
func (p *page) postedPlan() (plan, error) {
	source, err := input.ParseYAML("", p.Query.Get("file"))
	if err != nil {
		return plan{}, err
	}
	posted := plan{OwnParty: p.Query.Get("party") == campaignParty}
	if posted.File, err = (expedition.Reader{Rules: p.Rules}).DecodeFile(source); err != nil {
		return posted, err
	}
	for _, field := range input.Fields(&posted.Orders) {
		if typed := p.lastOf("orders." + field.Key); typed != "" {
			if err := field.Decode(input.Scalar(typed)); err != nil {
				return posted, err
			}
		}
	}
	tactics := sheet.Tactics{}
	maps.Copy(tactics, posted.Tactics)
	if tactics["retreat"] = cmp.Or(p.lastOf("retreat"), "0"); tactics["retreat"] == "0" {
		delete(tactics, "retreat")
	}
	posted.Rules, posted.Tactics = p.Query.Get("rules"), tactics
	for i := 0; p.Query.Has(legKey(i, "kind")); i++ {
		if i == expedition.MaxLegs {
			return posted, tooManyLegs()
		}
		posted.Rows = append(posted.Rows, p.postedRow(i))
	}
	return posted, nil
}

func tooManyLegs() error {
	return input.Errorf("an expedition has at most %d legs", expedition.MaxLegs)
}

// lastOf returns the last value of a field, which is that of a checkbox if it is ticked.
func (p *page) lastOf(name string) string {
	if values := p.Query[name]; len(values) > 0 {
		return strings.TrimSpace(values[len(values)-1])
	}
	return ""
}

// plannedFile returns the form as a file, which lists no members if the campaign's party goes.
func (p *page) plannedFile() (expedition.File, error) {
	posted, err := p.postedPlan()
	if err != nil {
		return posted.File, err
	}
	if posted.Legs = nil; posted.OwnParty {
		posted.Members = nil
	}
	for i, row := range posted.Rows {
		leg, err := row.leg()
		if err != nil {
			return posted.File, inLeg(i, err)
		}
		posted.Legs = append(posted.Legs, leg)
	}
	return posted.File, nil
}

func (p *page) plannedExpedition() (e *expedition.Expedition, text string, err error) {
	file, err := p.plannedFile()
	if err != nil {
		return nil, "", err
	}
	if text, err = fileText(file); err != nil {
		return nil, "", err
	}
	e, err = p.expeditionReader().Read("", strings.NewReader(text))
	return e, text, atLeg(text, err)
}

// atLeg names the leg on which an error in a file falls, since whoever filled in the form sees no lines.
func atLeg(text string, err error) error {
	fault, located := errors.AsType[*input.Error](err)
	source, unread := input.ParseYAML("", text)
	if !located || unread != nil {
		return err
	}
	err = input.Errorf("%s", fault.Cause)
	for i, leg := range source.Get("legs").Items() {
		if start, _ := errors.AsType[*input.Error](leg.Locate(input.Errorf("here"))); start.Line <= fault.Line {
			err = inLeg(i, fault)
		}
	}
	return err
}

func inLeg(i int, err error) error {
	if fault, theirs := errors.AsType[*input.Error](err); theirs {
		return input.Errorf("leg %d: %s", i+1, fault.Cause)
	}
	return err
}

// edit adds a leg ("add:camp"), or moves or removes one ("up:2", "down:2", "remove:2").
func (pl *plan) edit(do string) error {
	verb, object, _ := strings.Cut(do, ":")
	if verb == "add" {
		kind, err := input.OneOf("kind of leg", object, expedition.Kinds)
		if err == nil && len(pl.Rows) == expedition.MaxLegs {
			err = tooManyLegs()
		}
		pl.Rows = append(pl.Rows, newRow(kind))
		return err
	}
	i, err := strconv.Atoi(object)
	to := i + map[string]int{"up": -1, "down": 1}[verb]
	switch {
	case err != nil || min(i, to) < 0 || max(i, to) >= len(pl.Rows):
		return input.Errorf("there is no such leg")
	case verb == "remove":
		pl.Rows = append(pl.Rows[:i], pl.Rows[i+1:]...)
	default:
		pl.Rows[i], pl.Rows[to] = pl.Rows[to], pl.Rows[i]
	}
	return nil
}

func (pl plan) party() (picked string, options []choice) {
	options = []choice{{campaignParty, "The campaign's party, as it stands"}}
	if len(pl.Members) > 0 {
		options = append(options, choice{"file", "The file's party, unhurt"})
	}
	if pl.OwnParty {
		return campaignParty, options
	}
	return "file", options
}

func legKey(i int, key string) string { return fmt.Sprintf("leg.%d.%s", i, key) }
