package web

import (
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"github.com/scarbook/scarbook/burden"
	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/travel"
)

func packsShow(p *page) (templ.Component, error) { return packsView(p), nil }

// packs lists those that the viewer may look in.
func (p *page) packs() (packs []campaign.PackView) {
	for _, c := range p.Party {
		if c.Pack != nil {
			packs = append(packs, *c.Pack)
		}
	}
	return append(packs, p.Vehicles...)
}

// takers lists everyone and everything that can be handed something, animals and vehicles first.
func (p *page) takers(but campaign.ID) []choice {
	var baggage, people []choice
	for _, c := range p.Party {
		if c.Pack != nil && !c.Pack.IsPerson() {
			baggage = append(baggage, choice{string(c.ID), c.Name})
		} else {
			people = append(people, choice{string(c.ID), c.Name})
		}
	}
	return keep(append(append(baggage, packChoices(p.Vehicles)...), people...), func(c choice) bool { return c.Value != string(but) })
}

func packChoices(packs []campaign.PackView) (list []choice) {
	for _, pack := range packs {
		list = append(list, choice{string(pack.ID), pack.Name})
	}
	return list
}

// filling is a run of slots that hold the same thing.
type filling struct {
	Kind  string // its class: gear, coins, carried, tired or free
	Label string
	From  int // the slots before it
	Slots int
	Thing string // what a tap picks, if it can be dropped: an item's number, or coins
	More  bool   // it goes on from the one before
	Over  bool
}

// coinsThing stands for the coins where an item's number would.
const coinsThing = "coins"

// fillings lists what is in a pack's slots, in order. Items that fill none are left out.
func fillings(pack campaign.PackView) (runs []filling) {
	from := 0
	add := func(f filling) {
		if f.From, f.Over = from, from+f.Slots > pack.Load.Slots; f.Slots > 0 {
			runs, from = append(runs, f), from+f.Slots
		}
	}
	for _, item := range pack.Items {
		add(filling{Kind: "gear", Label: item.String(), Slots: item.Slots * item.Count, Thing: itemThing(item)})
	}
	add(filling{Kind: "coins", Label: burden.Drop{Count: pack.Coins}.String(), Slots: pack.Load.Coins, Thing: coinsThing})
	add(filling{Kind: "carried", Label: travel.Few(pack.Carries), Slots: pack.Load.Carried})
	add(filling{Kind: "tired", Label: capital(pack.Burden.Word()), Slots: pack.Load.Tired})
	add(filling{Kind: "free", Label: "free", Slots: pack.Free})
	return runs
}

// mostDrawn is the most slots that get a box each. A wagon's would fill the screen.
const mostDrawn = 28

func drawnOneByOne(pack campaign.PackView) bool { return pack.Load.Slots+pack.Over <= mostDrawn }

// boxes returns a box for each slot or, in a large pack, for each run of them.
func boxes(pack campaign.PackView) (all []filling) {
	if !drawnOneByOne(pack) {
		return fillings(pack)
	}
	for _, run := range fillings(pack) {
		for i := range run.Slots {
			box := run
			box.Slots, box.More, box.Over = 1, i > 0 && run.Thing != "", run.From+i >= pack.Load.Slots
			if box.More {
				box.Label, _, _ = strings.Cut(run.Label, " ×") // the first box says how many there are
			}
			all = append(all, box)
		}
	}
	return all
}

// slotLines returns the path that rules a bar into slots, or into tens of them.
func slotLines(pack campaign.PackView) string {
	step, path := 1, []byte{}
	if !drawnOneByOne(pack) {
		step = 10
	}
	for x := step; x < pack.Load.Slots; x += step {
		path = fmt.Appendf(path, "M%d 0v1", x)
	}
	return string(path)
}

func itemThing(item burden.Item) string { return strconv.Itoa(int(item.ID)) }

// pickURL returns this page with a thing of a pack picked, or with none if it is picked already.
func (p *page) pickURL(pack campaign.PackView, thing string) string {
	query := url.Values{}
	if who := p.Query.Get("who"); who != "" {
		query.Set("who", who)
	}
	if !p.hasPicked(pack, thing) {
		query.Set("thing", string(campaign.OwnOf(pack.ID, thing)))
	}
	return p.url(p.screen.Path) + "?" + query.Encode()
}

func (p *page) hasPicked(pack campaign.PackView, thing string) bool {
	return p.Query.Get("thing") == string(campaign.OwnOf(pack.ID, thing))
}

// packTone says how much a pack is slowing its bearer.
func packTone(pack campaign.PackView) tone {
	switch {
	case pack.Over > 0:
		return bad
	case pack.Free == 0:
		return warn
	}
	return plain
}

// packNote says how a pack's owner travels, if not on foot.
func packNote(pack campaign.PackView) string {
	switch {
	case pack.Bearer != "" && pack.IsPerson():
		return "on " + pack.Bearer
	case pack.Bearer != "":
		return "pulls " + pack.Bearer
	case len(pack.Carries) > 0:
		return "with " + travel.Few(pack.Carries)
	}
	return ""
}

// mostOfAKind is the highest count that an item can have.
const mostOfAKind = 1000
