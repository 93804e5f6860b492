# For --house-rules: Knave's numbers, a new armour, a weapon and a place to aim.
rules: called
settings:
  to_hit: beat
  zero_hp: down
  morale: true
  gore: full
  serious_heals: 1d4+2 weeks
  armor:
    brigandine: {worth: 3}
  protection:
    brigandine: {slashing: 1, piercing: 1}
  weapons:
    rapier: {damage: 1d6, class: medium, kinds: [piercing]}
  shots:
    knee: {ac: 8, part: left-leg, graze: hampered, hit: down, critical: down_scarred}
