about: |
  Pins the rules against 5 edits, these among them.
  phases.finish.if: not rival.can(put) and not mover.can(put) -> not rival.can(put)
  phases.finish.if: not rival.can(put) and not mover.can(put) -> not rival.can(put) and not rival.can(put)
  actions.put.pick: cell where empty and any(direction where closes) -> cell where any(direction where closes)
rules: reversi
grid: |
  . . . . .
  . . . . .
  . . . . .
  . . . . .
  . . . . .
pieces:
  - { kind: stone, at: [3, 1], vars: { owner: 1 } }
  - { kind: stone, at: [2, 2], vars: { owner: 0 } }
  - { kind: stone, at: [1, 3], vars: { owner: 1 } }
moves: put[0,4] pass
