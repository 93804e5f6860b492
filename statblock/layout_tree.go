package statblock

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/scarbook/scarbook/input"
)

// node is a value in a JSON or YAML file.
type node struct {
	key, text     string
	raw           string // as the file has it, if that is known
	fault         string // why it is malformed
	line          int
	isMap, isList bool
	children      []node
	yaml          *yamlPlace // nil in JSON
}

var missing node

// get follows keys down from a node.
func (n *node) get(path ...string) *node {
	for _, key := range path {
		i := slices.IndexFunc(n.children, func(child node) bool { return strings.EqualFold(child.key, key) })
		if i < 0 {
			return &missing
		}
		n = &n.children[i]
	}
	return n
}

// firstFault returns the first malformed node in a tree, or nil.
func (n *node) firstFault() *node {
	for i := range n.children {
		if faulty := n.children[i].firstFault(); faulty != nil {
			return faulty
		}
	}
	if n.fault != "" {
		return n
	}
	return nil
}

// isEntry reports whether a node describes one monster, rather than holds several.
func (n *node) isEntry() bool {
	return n.isMap && slices.ContainsFunc(n.children, func(child node) bool {
		k := keyOf(child.key)
		return k.isVital() || k != keyNone && k < keySize && k != keyName && !child.isMap
	})
}

// isDescribed reports whether a node has a name and a description, as a book's entry for a whole family has.
func (n *node) isDescribed() bool {
	return n.get("description") != &missing && cmp.Or(n.get("name").text, n.key) != ""
}

// holdsEntries reports whether there are monsters below a node, other than in its description.
func (n *node) holdsEntries() bool {
	return slices.ContainsFunc(n.children, func(child node) bool {
		return !strings.EqualFold(child.key, "description") && (isActor(&child) || child.isEntry() || child.holdsEntries())
	})
}

// readTree finds the monsters in a tree, and returns how many entries it has read or reported.
// under is the key that the tree was listed under, and expected says that a monster belongs here.
func (f *file) readTree(n *node, under string, expected bool) (found int) {
	switch {
	case f.refusal != nil:
		return 0
	case n.isMap && (isOwnKey(under) || isActor(n) || n.isEntry() || !expected && n.isDescribed() && !n.holdsEntries()):
		f.readEntry(n, under)
		return 1
	}
	if n.isMap && n.fault != "" && n.get("name").text != "" {
		f.reportBarren(n)
		return 1
	}
	var barren []*node
	for i := range n.children {
		child := &n.children[i]
		more := f.readTree(child, cmp.Or(child.key, under), false)
		if found += more; more == 0 && (child.isMap || n.isList || child.fault != "") {
			barren = append(barren, child)
		}
	}
	if found == 0 && (!expected || len(n.children) == 0 && n.fault == "" && (n.isList || n.isMap)) {
		return 0
	}
	if found == 0 && !n.isList {
		barren = []*node{n}
	} else if n.fault != "" {
		f.skip(n.line, "", n.fault)
	}
	for _, child := range barren {
		f.reportBarren(child)
	}
	return found + len(barren)
}

func (f *file) reportBarren(n *node) {
	cause := "this entry has no armour class or Hit Dice"
	if faulty := n.firstFault(); faulty != nil {
		cause = faulty.fault
	}
	f.skip(n.line, cmp.Or(n.get("name").text, n.key, n.text), cause)
}

func (f *file) readEntry(n *node, under string) {
	if faulty := n.firstFault(); faulty != nil {
		f.skip(faulty.line, cmp.Or(n.get("name").text, n.key), faulty.fault)
		return
	}
	if isOwnKey(under) || n.hasOwnKeys() {
		m, err := f.decodeNode(n)
		if b := f.own(m, err, n.line, isOwnKey(under)); b != nil {
			f.add(b)
		}
		if err == nil || isOwnKey(under) {
			return
		}
	}
	b := &block{line: n.line, described: n.isDescribed() || isActor(n)}
	if isActor(n) {
		b.fromActor(n)
	} else {
		b.fromKeys(n)
	}
	b.setRaw(keyName, n.key)
	f.add(b)
}

func (b *block) fromKeys(n *node) {
	for i := range n.children {
		child := &n.children[i]
		switch k := keyOf(child.key); {
		case k == keySpecial && child.isList:
			for _, trait := range child.children {
				b.note(tidy(cmp.Or(trait.text, trait.get("name").text)))
			}
		case k != keyNone:
			b.setRaw(k, child.flat())
		}
	}
	b.setRaw(keyAttacks, cmp.Or(n.get("weapon").flat(), n.get("weapons").flat()))
	b.setRaw(keyAC, cmp.Or(n.get("armor").text, n.get("armour").text))
	if b.source = n.raw; b.source == "" {
		var lines []string
		for i := range n.children {
			lines = append(lines, n.children[i].key+": "+n.children[i].flat())
		}
		b.source = strings.Join(lines, "\n")
	}
}

// flat returns a value as a book would print it: a list with commas, and an attack as "2 × claw (1d3)".
func (n *node) flat() string {
	if name, damage := n.get("name").text, n.get("damage").text; n.isMap && name != "" && damage != "" {
		return fmt.Sprintf("%s × %s (%s)", cmp.Or(n.get("count").text, n.get("number").text, "1"), name, damage)
	}
	if value := cmp.Or(n.text, n.get("ascending").text, n.get("value").text); value != "" {
		return value
	}
	parts := make([]string, len(n.children))
	for i := range n.children {
		parts[i] = n.children[i].flat()
	}
	return strings.Join(parts, ", ")
}

// hasOwnKeys reports whether an entry has a key that only a Scarbook sheet would.
func (n *node) hasOwnKeys() bool {
	return slices.ContainsFunc(n.children, func(child node) bool {
		return keyOf(child.key) == keyNone && slices.Contains(ownKeys(), input.Fold(child.key)) && !slices.Contains([]string{"source", "notes"}, input.Fold(child.key))
	})
}
