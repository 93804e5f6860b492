monsters:
  - name: Peat Hound
    ac: 13
    hd: 2+1
    attacks:
      - {name: claw, count: 2, damage: 1d3}
      - {name: bite, damage: 1d6}
    move: 150
    morale: 8
  - name: Toll Crow
    ac: 5 [14]
    hd: 1-1
    attacks: beak (1d4)
    move: 60
    morale: 6
