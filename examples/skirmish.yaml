# Four adventurers against six goblins, who may break and run.
rules: locations
settings:
  morale: true
sides:
  - name: Party
    tactics: {target: focus}
    members:
      - {name: Brann, level: 2, fighter: true, attack: 2, hp: 11, armor: chain, shield: true, weapon: sword}
      - {name: Ysa, level: 2, attack: 1, hp: 9, armor: {torso: chain, head: chain}, shield: true, weapon: mace}
      - {name: Odo, level: 1, attack: 1, hp: 4, armor: leather, weapon: bow}
      - {name: Mira, level: 1, hp: 3, weapon: staff}
  - name: Goblins
    members:
      - {monster: goblin, count: 6, mook: true}
