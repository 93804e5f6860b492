# Two guards hold a corridor against skeletons, where the kind of weapon is everything.
rules: qualitative
sides:
  - name: Guards
    members:
      - {name: Hedda, level: 2, attack: 2, armor: chain, shield: true, weapon: mace}
      - {name: Tam, level: 1, attack: 1, armor: chain, shield: true, weapon: spear} # useless against bones
  - name: Skeletons
    tactics: {engage: 2} # only two can reach them at a time
    members:
      - {monster: skeleton, count: 3}
