# The hardest for tables: fighters who twist with every die, and a blow that hits three parts of four suits of plate.
sides:
  - name: Paladins
    members:
      - {name: Marshal, level: 11, fighter: true, attack: 8, armor: plate, shield: true, tactics: {twist: always}, weapon: {damage: 1d10+3, class: heavy, kinds: [piercing]}}
      - {name: Warden, level: 10, fighter: true, attack: 8, armor: plate, shield: true, weapon: {damage: 1d10+3, class: heavy, kinds: [piercing]}}
      - {name: Banneret, level: 9, fighter: true, attack: 8, armor: plate, shield: true, tactics: {twist: finish}, weapon: {damage: 1d10+3, class: heavy, kinds: [piercing]}}
      - {name: Knight, level: 8, fighter: true, attack: 8, armor: plate, shield: true, tactics: {twist: always}, weapon: {damage: 1d10+3, class: heavy, kinds: [piercing]}}
  - name: Lair
    members:
      - name: Dragon
        hd: 14
        attack: 10
        ac: 20
        size: giant
        wounds: 10
        hit_die: 8
        attacks:
          - {damage: 1d8, class: heavy, kinds: [slashing]}
          - {damage: 1d8, class: heavy, kinds: [slashing]}
          - {damage: 4d8, class: heavy, kinds: [piercing], parts: 3}
      - {name: Giant, count: 3, hd: 9, attack: 8, ac: 16, size: giant, weapon: {damage: 3d6, class: heavy, kinds: [bludgeoning]}}
