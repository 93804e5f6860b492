# Ten hexes and three fights. The party never turns back, so it plays every leg while anyone lives.
settings: {burden: fatigue}
members:
  - {name: Brann, level: 4, fighter: true, attack: 4, con: 5, armor: plate, shield: true, weapon: sword, gear: [{name: plate, slots: 3}, sword, shield]}
  - {name: Odo, level: 4, attack: 3, con: 4, armor: chain, shield: true, weapon: mace, gear: [{name: chain, slots: 2}, mace, shield]}
  - {name: Pike, level: 3, attack: 3, con: 3, armor: leather, weapon: bow, gear: [leather, bow, rope]}
  - {name: Ysolde, level: 3, attack: 1, con: 2, weapon: staff, gear: [staff, spellbook]}
orders: {turn_back_when: never}
legs:
  - travel: 3 road
  - fight: 3 bandits
  - travel: 2 forest
  - fight: 4 goblins
  - travel: 2 hills
  - fight: 2 orcs
  - travel: 3 grassland
