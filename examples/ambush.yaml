# Two thieves catch an ogre asleep.
rules: ip
sides:
  - name: Thieves
    tactics: {retreat: 1} # when one is out, the other runs
    members:
      - {name: Odo, level: 3, attack: 2, armor: leather, weapon: short sword}
      - {name: Wren, level: 3, attack: 2, armor: leather, weapon: crossbow}
  - name: Ogre
    surprised: true
    members:
      - {monster: ogre}
