# Twelve different sheets, so that few tables are shared.
sides:
  - name: Free company
    members:
      - {name: Captain, level: 5, fighter: true, attack: 5, armor: plate, shield: true, tactics: {twist: finish}, weapon: {damage: 1d8, class: medium, kinds: [slashing, piercing]}}
      - {name: Sergeant, count: 2, level: 3, attack: 3, armor: chain, weapon: {damage: 1d10, class: heavy, kinds: [slashing, piercing], hands: 2}}
      - {name: Spearman, count: 3, level: 1, attack: 1, armor: leather, shield: true, weapon: {damage: 1d6, class: medium, kinds: [piercing]}}
      - {name: Crossbowman, count: 2, level: 2, attack: 2, armor: {torso: leather, head: chain}, weapon: {damage: 1d8, class: heavy, kinds: [piercing], hands: 2}}
      - {name: Chaplain, level: 3, attack: 1, armor: chain, shield: true, weapon: {damage: 1d6, class: medium, kinds: [bludgeoning]}}
      - {name: Cook, level: 0, weapon: {damage: 1d4, class: light, kinds: [slashing]}}
  - name: Raiders
    members:
      - {name: Chief, hd: 5, attack: 5, armor: {torso: chain, head: plate}, named: true, weapon: {damage: 1d10, class: heavy, kinds: [slashing], hands: 2}}
      - {name: Troll, hd: 6+3, attack: 6, ac: 15, size: ogre, attacks: [{damage: 1d6, class: light, kinds: [slashing]}, {damage: 1d10, class: heavy, kinds: [piercing]}]}
      - {name: Berserker, count: 3, hd: 1+1, attack: 3, weapon: {damage: 1d8, class: medium, kinds: [slashing], hands: 2}}
      - {name: Archer, count: 2, hd: 1, attack: 1, armor: leather, tactics: {target: focus}, weapon: {damage: 1d6, class: light, kinds: [piercing], hands: 2}}
      - {name: Wolf, count: 2, hd: 2, attack: 2, ac: 12, size: wolf, weapon: {damage: 1d6, class: light, kinds: [piercing]}}
      - {name: Thrall, count: 2, hd: 1/2, mook: true, weapon: {damage: 1d4, class: improvised, kinds: [bludgeoning]}}
