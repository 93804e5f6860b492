package statblock

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/scarbook/scarbook/input"
)

// actorData returns the statistics of a Foundry actor, under the old key or the new.
func actorData(n *node) *node {
	if system := n.get("system"); system.isMap {
		return system
	}
	return n.get("data")
}

func isActor(n *node) bool {
	data := actorData(n)
	return data.get("hp").isMap || data.get("aac").isMap
}

// fromActor reads an actor of Foundry's Old-School Essentials system.
func (b *block) fromActor(n *node) {
	data := actorData(n)
	description := htmlToText(data.get("details", "biography").text)
	b.pace, b.source = PerTurn, description
	b.setRaw(keyName, n.get("name").text)

	formula := data.get("hp", "hd").text
	if _, rest, plain := number(formula); plain && rest == "" {
		formula += " hp"
	}
	b.setRaw(keyHD, formula)
	if ac := data.get("aac", "value").text; !strings.HasPrefix(ac, "-") {
		b.setRaw(keyAAC, ac)
		b.setRaw(keyDAC, data.get("ac", "value").text)
	}
	b.setRaw(keyMove, data.get("movement", "base").text)
	b.setRaw(keyMorale, data.get("details", "morale").text)
	if thac0 := data.get("thac0", "value").text; thac0 != "19" { // what a new actor starts with
		b.setRaw(keyTHAC0, thac0)
	}
	routines := b.fromItems(n.get("items").children)

	told := &file{}
	if told.readText(description); len(told.blocks) == 1 {
		b.rival = told.blocks[0]
		if routines > 1 && b.rival.has(keyAttacks) { // colours cannot say which are made together and which instead
			b.fields[keyAttacks] = ""
		}
		if !strings.Contains(strings.ToLower(formula), "d8") && b.rival.fields[keyHD] != "" { // hit points alone do not tell Hit Dice
			b.fields[keyHP], b.fields[keyHD] = b.fields[keyHD], ""
		}
		for _, k := range []key{keyHD, keyAC, keyTHAC0, keyMove, keyMorale, keyAttacks} {
			b.set(k, b.rival.fields[k])
		}
	}
	if b.source == "" {
		b.source = n.raw
	}
}

// fromItems reads an actor's weapons and abilities. Weapons of one colour are used together; it returns how many colours there are.
func (b *block) fromItems(items []node) int {
	var colours []string
	routines := map[string][]string{}
	for i := range items {
		name, data := strings.ReplaceAll(items[i].get("name").text, ",", ""), actorData(&items[i])
		if kind := input.Fold(items[i].get("type").text); kind != "weapon" {
			if kind == "ability" || kind == "spell" {
				b.note(tidy(name))
			}
			continue
		}
		damage := data.get("damage").text
		if saysNone(damage) {
			damage = "special"
		}
		colour := data.get("pattern").text
		if routines[colour] == nil {
			colours = append(colours, colour)
		}
		routines[colour] = append(routines[colour], fmt.Sprintf("%s × %s (%s)", cmp.Or(plainNumber(data.get("counter", "max").text), "1"), outsideBrackets(name), damage))
	}
	if usual := slices.Index(colours, "green"); usual > 0 { // the first that the sheet offers
		colours[0], colours[usual] = colours[usual], colours[0]
	}
	options := make([]string, len(colours))
	for i, colour := range colours {
		options[i] = "[" + strings.Join(routines[colour], ", ") + "]"
	}
	b.setRaw(keyAttacks, strings.Join(options, " or "))
	return len(colours)
}
