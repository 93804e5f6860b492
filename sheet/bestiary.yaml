# People
- name: Bandit
  hd: 1
  attack: 1
  armor: leather
  weapon: short sword
  morale: 7
  move: 120
  notes: Wants your purse more than a fight, and has a friend in the trees.
- name: Guard
  hd: 1
  attack: 1
  armor: {torso: chain, head: chain}
  shield: true
  weapon: spear
  morale: 8
  move: 90
  notes: Holds the door and shouts for five more.
- name: Knight
  hd: 4
  attack: 4
  named: true
  fighter: true
  armor: plate
  shield: true
  weapon: sword
  morale: 10
  move: 60
  notes: Nearly proof against edges, and worth more in ransom than dead.

# Their enemies
- name: Kobold
  hd: 1/2
  size: small
  mook: true
  ac: 12
  weapon: javelin
  morale: 6
  move: 60
  notes: Never fights on a floor that it has not tampered with.
- name: Goblin
  hd: 1-1
  mook: true
  armor: leather
  shield: true
  weapon: spear
  morale: 7
  move: 60
  notes: Brave in the dark and in dozens.
- name: Orc
  hd: 1
  attack: 1
  armor: leather
  shield: true
  weapon: axe
  morale: 8
  move: 120
  notes: Follows whoever won the last argument.
- name: Hobgoblin
  hd: 1+1
  attack: 1
  armor: {torso: chain, head: chain, weapon-arm: leather, off-arm: leather}
  weapon: pike
  morale: 9
  move: 90
  notes: Drills, digs ditches and keeps its ranks.
- name: Gnoll
  hd: 2
  attack: 2
  ac: 14
  armor: {torso: leather}
  weapon: flail
  morale: 8
  move: 90
  notes: Trails a party for days, laughing, and takes whoever falls behind.
- name: Bugbear
  hd: 3+1
  attack: 3
  ac: 14
  armor: leather
  weapon: {name: morning star, damage: 2d4, class: medium, kinds: [bludgeoning], hands: 2}
  morale: 9
  move: 90
  special: [surprises on 3 in 6]
  notes: Seven feet of hair that moves without a sound.
- name: Ogre
  hd: 4+1
  attack: 4
  ac: 14
  size: ogre
  weapon: {name: great club, damage: 1d10, class: heavy, kinds: [bludgeoning], hands: 2}
  morale: 10
  move: 90
  notes: Can be bought with food, until the food runs out.
- name: Troll
  hd: 6+3
  attack: 6
  ac: 15
  size: ogre
  attacks:
    - {name: claw, damage: 1d6, class: light, kinds: [slashing]}
    - {name: claw, damage: 1d6, class: light, kinds: [slashing]}
    - {name: bite, damage: 1d10, class: medium, kinds: [piercing]}
  morale: 10
  move: 120
  special: [regrows all harm but that of fire and acid]
  notes: Careless of its limbs, since it can always fetch them afterwards.
- name: Minotaur
  hd: 6
  attack: 6
  ac: 13
  size: ogre
  attacks: [battle axe, {name: horns, damage: 1d6, class: medium, kinds: [piercing]}]
  morale: 12
  move: 120
  notes: Knows every turning, and is in no hurry.
- name: Giant
  hd: 9
  attack: 8
  ac: 15
  size: giant
  hit_die: 8
  wounds: 6
  weapon: {name: tree trunk, damage: 2d8, class: heavy, kinds: [bludgeoning], hands: 2, parts: 2}
  morale: 8
  move: 120
  special: [throws boulders]
  notes: Counts people the way that a shepherd counts another man's sheep.

# The dead, and other things
- name: Skeleton
  hd: 1
  attack: 1
  ac: 12
  mook: true
  immune: [piercing, poison, cold]
  weapon: short sword
  move: 60
  notes: Arrows rattle through it. Bring a mace.
- name: Zombie
  hd: 2
  attack: 1
  ac: 11
  wounds: 5
  immune: [poison]
  weapon: {name: fists, damage: 1d8, class: improvised, kinds: [bludgeoning]}
  move: 60
  special: [always acts last]
  notes: Does not notice what it has lost.
- name: Ghoul
  hd: 2
  attack: 2
  ac: 13
  immune: [poison]
  attacks:
    - {name: claw, damage: 1d3, class: improvised, kinds: [slashing]}
    - {name: claw, damage: 1d3, class: improvised, kinds: [slashing]}
    - {name: bite, damage: 1d3, class: light, kinds: [piercing]}
  morale: 9
  move: 90
  special: [its touch paralyses on a failed save]
  notes: Remembers its table manners, which makes it worse.
- name: Wraith
  hd: 4
  attack: 4
  ac: 16
  named: true
  immune: [slashing, piercing, bludgeoning, cold, poison]
  weapon: {name: chill touch, damage: 1d6, severity: serious, kinds: [cold]}
  move: 120
  special: [drains a level, only silver and magic touch it]
  notes: A grudge with the outline of a man.
- name: Fire elemental
  hd: 8
  attack: 7
  ac: 17
  size: ogre
  immune: [fire, poison, piercing]
  weapon: {name: flame, damage: 2d6, severity: serious, kinds: [fire], parts: 2}
  move: 120
  special: [cannot cross water]
  notes: Hates whoever called it a little more than it hates you.
- name: Dragon
  hd: 14
  attack: 9
  named: true
  size: giant
  hit_die: 8
  wounds: 8
  armor: dragonscale
  immune: [fire]
  weak_spots: [mouth, belly gap]
  attacks:
    - {name: claw, damage: 1d8, class: medium, kinds: [slashing]}
    - {name: claw, damage: 1d8, class: medium, kinds: [slashing]}
    - {name: bite, damage: 3d8, class: heavy, kinds: [piercing], maim: true}
  morale: 10
  move: 90
  special: [breathes fire three times a day, flies]
  notes: Its eyes, its mouth and one missing scale are all easier marks than its flank.

# Beasts
- name: Giant rat
  hd: 1/2
  size: small
  mook: true
  ac: 12
  weapon: {name: bite, damage: 1d3, class: improvised, kinds: [piercing]}
  morale: 6
  move: 120
  special: [its bite carries fever]
  notes: Where you see one, the walls hold twenty.
- name: Wolf
  hd: 2+2
  attack: 2
  ac: 12
  size: wolf
  weapon: {name: bite, damage: 1d6, class: light, kinds: [piercing]}
  morale: 7
  move: 180
  notes: One holds your eye while the rest go round.
- name: Boar
  hd: 3
  attack: 3
  ac: 12
  mass: 110
  weapon: {name: tusks, damage: 2d4, class: medium, kinds: [slashing]}
  morale: 9
  move: 150
  notes: Will run up the spear to reach the hand that holds it.
- name: Giant spider
  hd: 3
  attack: 3
  ac: 13
  size: wolf
  weapon: {name: fangs, damage: 1d8, class: light, kinds: [piercing]}
  morale: 8
  move: 120
  special: [venom, webs]
  notes: Look up.
- name: Crocodile
  hd: 4
  attack: 3
  ac: 14
  mass: 400
  weak_spots: [belly]
  weapon: {name: jaws, damage: 1d10, class: medium, kinds: [piercing], maim: true}
  morale: 7
  move: 90
  special: [drags its catch under]
  notes: The log that was not there at the last crossing.
- name: Bear
  hd: 6
  attack: 5
  ac: 13
  mass: 389
  weapon: {name: teeth and claws, damage: 2d6, class: medium, kinds: [piercing]}
  morale: 8
  move: 120
  notes: Fights one foe at a time, has the better form, and pierces like a spear through anything but metal.
- name: Elephant
  hd: 11
  attack: 7
  mass: 5670
  armor: plate
  attacks:
    - {name: tusks, damage: 2d6, class: heavy, kinds: [piercing]}
    - {name: trunk, damage: 1d8, class: medium, kinds: [bludgeoning]}
    - {name: trample, damage: 2d8, class: heavy, kinds: [bludgeoning], parts: 2}
  morale: 8
  move: 120
  notes: Its hide counts as plate, its size hides its vitals, and it fights two or three foes at once.
- name: T. rex
  hd: 18
  attack: 10
  ac: 16
  mass: 8400
  weapon: {name: bite, damage: 5d6, class: heavy, kinds: [piercing], maim: true, parts: 2}
  morale: 11
  move: 120
  special: [swallows the fallen whole]
  notes: Goes for the largest thing that moves, which is usually the mule.
- name: Whale
  hd: 12
  attack: 6
  ac: 13
  size: whale
  weapon: {name: flukes, damage: 3d6, class: heavy, kinds: [bludgeoning], parts: 3}
  morale: 7
  move: 180
  special: [staves in boats]
  notes: All body and no story. Size alone earns it no hit points.
- name: Legendary whale
  hd: 22
  attack: 10
  ac: 14
  named: true
  mass: 17500
  wounds: 10
  weak_spots: [blowhole]
  attacks:
    - {name: jaws, damage: 4d6, class: heavy, kinds: [piercing], maim: true}
    - {name: flukes, damage: 3d6, class: heavy, kinds: [bludgeoning], parts: 3}
  morale: 12
  move: 180
  special: [sinks ships]
  notes: Every port has a name for it, and it carries the harpoons of them all.

# Mounts
- name: Camel
  hd: 2
  attack: 1
  ac: 12
  size: horse
  slots: 60
  weapon: {name: kick, damage: 1d4, class: light, kinds: [bludgeoning]}
  morale: 7
  move: 150
  notes: Tireless on sand, and resentful everywhere.
- name: Riding horse
  hd: 2
  attack: 1
  ac: 12
  size: horse
  slots: 60
  weapon: {name: hooves, damage: 1d4, class: light, kinds: [bludgeoning]}
  morale: 6
  move: 240
  notes: Will run itself to death if you ask it to.
- name: Draft horse
  hd: 3
  attack: 1
  ac: 12
  size: horse
  slots: 90
  weapon: {name: hooves, damage: 1d6, class: light, kinds: [bludgeoning]}
  morale: 6
  move: 90
  notes: Pulls a cart all day, at one speed.
- name: War horse
  hd: 3
  attack: 3
  ac: 12
  size: horse
  slots: 80
  attacks:
    - {name: hoof, damage: 1d6, class: medium, kinds: [bludgeoning]}
    - {name: hoof, damage: 1d6, class: medium, kinds: [bludgeoning]}
  morale: 9
  move: 120
  notes: Trained to go toward the noise.
- name: Mule
  hd: 2
  attack: 1
  ac: 12
  size: ogre
  slots: 40
  weapon: {name: kick, damage: 1d4, class: light, kinds: [bludgeoning]}
  morale: 8
  move: 120
  notes: The only one in the party who will go underground and knows better.
