about: |
  Pins the rules against 5 edits, these among them.
  actions.jump.to: cell along diagonal until owner != rival or not near(outer) where empty and not near(outer) -> cell along diagonal until (owner != rival) where empty and not near(outer)
  actions.jump.to: cell along diagonal until owner != rival or not near(outer) where empty and not near(outer) -> cell along diagonal until owner != rival or not near(outer, 2) where empty and not near(...
  actions.jump.to: cell along diagonal until owner != rival or not near(outer) where empty and not near(outer) -> cell along diagonal until owner != rival or not near(self) where empty and not near(oute...
rules: draughts
grid: |
  . . . . .
  . . . . .
  . . . . .
  . . . . .
pieces:
  - { kind: man, at: [2, 1], vars: { owner: 1 } }
  - { kind: man, at: [3, 2], vars: { owner: 1 } }
  - { kind: man, at: [4, 3], vars: { owner: 0 } }
moves: []
