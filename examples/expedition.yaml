# To the barrow and back, by standing orders. For 'scarbook expedition'.
name: The barrow in the hills
rules: soak
settings: {burden: fatigue, morale: true}

members:
  - {name: Brann, level: 4, fighter: true, attack: 4, con: 5, armor: plate, shield: true, weapon: sword,
     gear: [{name: plate, slots: 3}, sword, shield, bedroll]}
  - {name: Odo, level: 4, attack: 3, con: 4, armor: chain, shield: true, weapon: mace,
     gear: [{name: chain, slots: 2}, mace, shield, bedroll]}
  - {name: Pike, level: 3, attack: 3, con: 3, armor: leather, weapon: bow, gear: [leather, bow, bedroll, rope]}
  - {name: Ysolde, level: 3, attack: 1, con: 2, weapon: staff, gear: [staff, spellbook, bedroll]}
  - {name: Thistle, animal: mule, gear: [{name: tent, slots: 2}, mess kit, {name: rations, count: 12}]}
tactics: {target: focus, retreat: 3}

orders:
  tend_dying: true
  rest_when: badly-hurt    # hurt, badly-hurt, down or never
  turn_back_when: death    # those, or death or half-out

legs:
  - travel: 3 road
  - {travel: 2 forest, wandering: [1d3 wolves, 1d3 bandits]}
  - {camp: 1, with: [hot-meal]}
  - {fight: 3 goblins, name: The sentries, surprised: foes}
  - {dungeon: 6, wandering: [1d4 giant rats, 1d2 skeletons]}
  - {fight: [hobgoblin, 1d2 goblins], name: The burial chamber}
  - chase: ogre
  - {travel: 2 forest, wandering: [1d3 wolves, 1d3 bandits]}
  - travel: 3 road
