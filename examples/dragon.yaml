# Three heroes look for the gap in a dragon's scales.
rules: called
sides:
  - name: Heroes
    members:
      - {name: Dame Aldith, level: 8, fighter: true, attack: 7, armor: plate, shield: true, weapon: lance, tactics: {aim: belly gap}}
      - {name: Brann, level: 7, fighter: true, attack: 6, armor: plate, weapon: greatsword, tactics: {aim: mouth}}
      - {name: Odo, level: 7, attack: 5, armor: leather, weapon: longbow}
  - name: The dragon
    members:
      - {monster: dragon, name: Old Cinder}
