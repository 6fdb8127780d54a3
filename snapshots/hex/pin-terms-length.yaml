about: |
  Pins the rules against 11 edits, these among them.
  terms.length: grid.height if mover == seat(0) else grid.width -> grid.width
  terms.length: grid.height if mover == seat(0) else grid.width -> grid.width if mover == seat(0) else grid.width
  terms.length: grid.height if mover == seat(0) else grid.width -> grid.height if mover != seat(0) else grid.width
rules: hex
grid: |
  . . . . .
  . . . . .
  . . . . .
  . . . . .
seed: 1868
pieces:
  - { kind: stone, at: [2, 2], vars: { owner: 0 } }
  - { kind: stone, at: [1, 3], vars: { owner: 1 } }
  - { kind: stone, at: [2, 1], vars: { owner: 0 } }
  - { kind: stone, at: [2, 0], vars: { owner: 1 } }
moves: put[1,0] put[0,0] put[2,3] put[3,2] put[1,2] put[0,2] put[3,0]
