# Four companions and a mule, over the pass to the monastery. For 'scarbook trip'.
members:
  - name: Brann
    con: 5
    gear: [{name: chain mail, slots: 3}, sword, shield, bedroll, {name: iron idol, slots: 2}]
    coins: 60
  - name: Ysolde
    con: 2
    gear: [spellbook, staff, bedroll, lantern]
  - name: Pike
    con: 3
    gear: [leather armour, bow, bedroll, rope]
  - name: Odo
    con: 3
    gear: [mace, bedroll, {name: reliquary, slots: 2}]
  - name: Thistle
    animal: mule
    gear: [{name: tent, slots: 2}, mess kit, {name: rations, count: 12}, {name: waterskin, count: 2}]

route:
  - 4 road to Ashby (haven)
  - 3 forest
  - {terrain: hills, hexes: 2, to: the ford}
  - 2 mountains to the monastery
