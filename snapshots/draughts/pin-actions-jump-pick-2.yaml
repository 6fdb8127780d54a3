about: |
  Pins the rules against these edits.
  actions.jump.pick: piece where owner == mover and (jumper == none or at == jumper) -> piece where (owner == mover)
  actions.jump.pick: piece where owner == mover and (jumper == none or at == jumper) -> piece where owner == mover and (jumper == none or at == at)
rules: draughts
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
pieces:
  - { kind: man, at: [2, 1], vars: { owner: 1 } }
  - { kind: man, at: [5, 2], vars: { owner: 1 } }
  - { kind: man, at: [0, 3], vars: { owner: 0 } }
  - { kind: man, at: [4, 3], vars: { owner: 0 } }
moves: step[0,3][1,2] jump[2,1][0,3]
