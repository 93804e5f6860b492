# Hit points and Injury Points are stated, so the party needs no dice under any harm system.
- role: character
  sheet:
    {name: Brannoc, level: 3, attack: 3, hp: 17, ip: 5, con: 3, str: 2, named: true, fighter: true, weapon: sword, shield: true,
     armor: {torso: plate, head: chain, weapon-arm: leather, off-arm: leather, right-leg: leather, left-leg: leather}, coins: 40,
     gear: [sword, shield, {name: armour, slots: 3}, bedroll, rations]}
- role: character
  sheet:
    {name: Ysolde, level: 2, attack: 1, hp: 11, ip: 4, con: 2, str: 1, named: true, weapon: mace, armor: chain, coins: 25,
     gear: [mace, {name: chain, slots: 2}, bedroll, rations, waterskin]}
- role: character
  sheet:
    {name: Pell, level: 2, attack: 2, hp: 9, ip: 3, con: 2, named: true, weapon: bow, armor: leather, coins: 60,
     gear: [bow, leather, bedroll, {name: torch, count: 2}]}
- role: character
  sheet:
    {name: Maud, level: 2, attack: 0, hp: 7, ip: 3, con: 1, named: true, weapon: staff, coins: 15,
     gear: [staff, spellbook, bedroll, lantern]}
- role: follower
  sheet:
    {name: Mule, level: 2, hp: 9, ip: 7, size: ogre, slots: 40, move: 120, weapon: {name: kick, damage: 1d4, class: light, kinds: [bludgeoning]},
     gear: [{name: tent, slots: 2}, mess kit, firewood, {name: rations, count: 6}, {name: oil, count: 2}, rope]}
