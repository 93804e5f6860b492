base_ac: 10
shield_ac: 1

armor:
  none: {worth: 0}
  leather: {worth: 2}
  chain: {worth: 4, heavy: true}
  plate: {worth: 6, heavy: true}
  dragonscale: {worth: 12, heavy: true}

sizes: {small: 1, wolf: 2, human: 1d6, ogre: 2d6, horse: 3d6, giant: 7d6, elephant: 10d6, whale: 15d6}
small_under_kg: 17.5
wolf_under_kg: 50
human_kg: 70

kinds: [slashing, piercing, bludgeoning, fire, cold, lightning, acid, poison, elemental, magical]

weapons:
  unarmed: {damage: 1d2, class: improvised, kinds: [bludgeoning]}
  rock: {damage: 1d3, class: improvised, kinds: [bludgeoning]}
  torch: {damage: 1d4, class: improvised, kinds: [bludgeoning, fire]}
  club: {damage: 1d4, class: light, kinds: [bludgeoning]}
  dagger: {damage: 1d4, class: light, kinds: [piercing]}
  sickle: {damage: 1d4, class: light, kinds: [slashing]}
  sling: {damage: 1d4, class: light, kinds: [bludgeoning]}
  javelin: {damage: 1d4, class: light, kinds: [piercing]}
  hand axe: {damage: 1d6, class: light, kinds: [slashing]}
  staff: {damage: 1d4, class: light, kinds: [bludgeoning], hands: 2}
  bow: {damage: 1d6, class: light, kinds: [piercing], hands: 2}
  longbow: {damage: 1d8, class: light, kinds: [piercing], hands: 2}
  short sword: {damage: 1d6, class: medium, kinds: [slashing, piercing]}
  sword: {damage: 1d8, class: medium, kinds: [slashing, piercing]}
  axe: {damage: 1d8, class: medium, kinds: [slashing]}
  mace: {damage: 1d6, class: medium, kinds: [bludgeoning]}
  flail: {damage: 1d8, class: medium, kinds: [bludgeoning]}
  war hammer: {damage: 1d6, class: medium, kinds: [bludgeoning, piercing]}
  spear: {damage: 1d6, class: medium, kinds: [piercing]}
  longsword: {damage: 1d8, class: medium, kinds: [slashing, piercing], hands: 2}
  battle axe: {damage: 1d8, class: medium, kinds: [slashing], hands: 2}
  pike: {damage: 1d8, class: medium, kinds: [piercing], hands: 2}
  lance: {damage: 1d10, class: heavy, kinds: [piercing]}
  greatsword: {damage: 1d10, class: heavy, kinds: [slashing, piercing], hands: 2}
  halberd: {damage: 1d10, class: heavy, kinds: [slashing, piercing], hands: 2}
  maul: {damage: 1d10, class: heavy, kinds: [bludgeoning], hands: 2}
  crossbow: {damage: 1d8, class: heavy, kinds: [piercing], hands: 2}
  burning oil: {damage: 1d8, severity: serious, kinds: [fire]}
