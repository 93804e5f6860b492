# Two swords at dawn: the smallest encounter there is.
rules: soak # hp, soak, qualitative, ip, locations or called
sides:
  - name: Brann
    members:
      - name: Brann
        level: 3
        fighter: true
        attack: 3
        armor: chain
        shield: true
        weapon: sword
        tactics: {twist: finish}
  - name: Captain Sorrel
    members:
      - name: Captain Sorrel
        level: 3
        fighter: true
        attack: 4
        armor: {torso: chain, head: plate, weapon-arm: leather}
        weapon: longsword
