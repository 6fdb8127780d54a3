about: |
  Pins the rules against these edits.
  terms.is_crowned: is(man) and y == (0 if goes_north else grid.height - 1) -> y == (0 if goes_north else grid.height - 1)
  terms.is_crowned: is(man) and y == (0 if goes_north else grid.height - 1) -> is(man or king) and y == (0 if goes_north else grid.height - 1)
rules: draughts
grid: |
  . . . .
  . . . .
  . . . .
  . . . .
  . . . .
  . . . .
pieces:
  - { kind: man, at: [1, 2], vars: { owner: 0 } }
  - { kind: king, at: [3, 4], vars: { owner: 1 } }
moves: step[1,2][0,1] step[3,4][2,5]
