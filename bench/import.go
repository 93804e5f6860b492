package main

import (
	"fmt"
	"strings"
)

// blockLayouts are the ways in which the import suite writes a monster. Each takes a number, an armour class and Hit Dice.
var blockLayouts = []struct{ title, file, head, block, tail string }{
	{"one-line blocks", "lines.txt", "", "Hound %d: AC %d, HD %d+1* (10hp), Att 2 × claw (1d3), 1 × bite (1d6 + rot), THAC0 17 [+2], MV 150’ (50’), SV D12 W13 P14 B15 S16 (1), ML 8, AL Neutral, XP 35\n", ""},
	{"Markdown tables", "tables.md", "", "## Hound %d\n\nLean, black and dripping.\n\n| Armour Class | %d |\n| --- | --- |\n| Hit Dice | %d+1 |\n| Attacks | 2 × claw (1d3), 1 × bite (1d6) |\n" +
		"| THAC0 | 17 [+2] |\n| Movement | 150’ (50’) |\n| Morale | 8 |\n\n- **Rot:** A bitten limb stinks for a week.\n\n", ""},
	{"labelled blocks", "blocks.txt", "", "Hound %d\nArmor Class: %d\nHit Dice: %d*\nNo. of Attacks: 2 claws, 1 bite\nDamage: 1d3 claw, 1d6 bite\nMovement: 50'\nSave As: Fighter: 2\nMorale: 8\n\n" +
		"Peat hounds rise where a dog has drowned, and hunt along the causeway in the last hour of the night.\n\n@@\n\n", ""},
	{"JSON entries", "list.json", "[", `{"name": "Hound %d", "armorclass": "%d", "hitdice": "%d", "noattacks": "2 claws, 1 bite", "damage": "1d3 claw, 1d6 bite", "movement": "50'", "morale": "8"},` + "\n", "]"},
	{"CSV rows", "rows.csv", "Name,AC,HD,Att,MV,ML\n", "Hound %d,%d,%d,\"2 × claw (1d3), 1 × bite (1d6)\",150',8\n", ""},
	{"YAML entries", "list.yaml", "", "- name: Hound %d\n  ac: %d\n  hd: %d\n  attacks: 2 × claw (1d3), 1 × bite (1d6)\n  move: 150\n  morale: 8\n", ""},
	{"entries of a bestiary file", "own.yaml", "bestiary:\n", "- name: Hound %d\n  ac: %d\n  hd: %d\n  size: wolf\n  attacks:\n" +
		"  - {name: claw, damage: 1d3, class: improvised, kinds: [slashing]}\n  - {name: bite, damage: 1d6, class: light, kinds: [piercing]}\n" +
		"  morale: 8\n  move: 150\n  guesses:\n  - {key: size, value: wolf, why: from its name}\n", ""},
}

func benchImport(l *lab) {
	for i, layout := range blockLayouts {
		counts := []int{10_000}
		if i == 0 {
			counts = []int{1_000, 10_000, 100_000}
		}
		for _, count := range counts {
			var text strings.Builder
			for n := range count {
				fmt.Fprintf(&text, layout.block, n, 11+n%9, 1+n%12)
			}
			path := l.file(layout.file, layout.head+text.String()+layout.tail)
			r := row{work: fmt.Sprintf("`import --json` of %d %s, whole process", count, layout.title), ours: l.race(l.scarbook("import", path, "--json"))[0]}
			if count == 10_000 {
				r.goal = "1 s"
			}
			l.add(r)
		}
	}
}
