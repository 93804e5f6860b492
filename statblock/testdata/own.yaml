bestiary:
  - name: Reed Warden
    hd: 2
    armor: chain
    weapon: sickle
    move: 90
    morale: 9
  - name: Toll Crow
    hd: 1-1
    ac: 9
    size: small
    attacks:
      - {name: beak, damage: 1d4, class: light, kinds: [piercing]}
