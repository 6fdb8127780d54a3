about: |
  Pins the rules against these edits.
  actions.jump.pick: piece where owner == mover and (jumper == none or at == jumper) -> piece
  actions.jump.pick: piece where owner == mover and (jumper == none or at == jumper) -> piece where owner == mover or (jumper == none or at == jumper)
  actions.jump.pick: piece where owner == mover and (jumper == none or at == jumper) -> piece where (jumper == none or at == jumper)
rules: draughts
grid: |
  . . . .
  . . . .
  . . . .
pieces:
  - { kind: man, at: [1, 0], vars: { owner: 1 } }
  - { kind: man, at: [2, 1], vars: { owner: 1 } }
moves: []
