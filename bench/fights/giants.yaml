# High levels and handfuls of dice, so that each table is slow to work out.
sides:
  - name: Champions
    members:
      - {name: Lord, level: 9, fighter: true, attack: 9, armor: plate, shield: true, tactics: {twist: always}, weapon: {damage: 1d10+3, class: heavy, kinds: [slashing, piercing]}}
      - {name: Ranger, level: 8, fighter: true, attack: 8, armor: chain, tactics: {twist: finish}, weapon: {damage: 1d8+2, class: heavy, kinds: [piercing], hands: 2}}
      - {name: Priest, count: 2, level: 8, attack: 5, armor: plate, shield: true, weapon: {damage: 1d6+2, class: heavy, kinds: [bludgeoning]}}
  - name: Giants
    members:
      - {name: Wyvern, hd: 11, attack: 9, ac: 17, size: horse, wounds: 8, attacks: [{damage: 1d8, class: heavy, kinds: [slashing]}, {damage: 2d8, class: heavy, kinds: [piercing], parts: 2}]}
      - {name: Giant, count: 2, hd: 9, attack: 8, ac: 15, size: giant, weapon: {damage: 3d6, class: heavy, kinds: [bludgeoning], hands: 2}}
