about: |
  Pins the rules against 7 edits, these among them.
  actions.step.to: cell along diagonal while empty and near(outer) -> cell along diagonal
  actions.step.to: cell along diagonal while empty and near(outer) -> cell along direction while empty and near(outer)
  actions.step.to: cell along diagonal while empty and near(outer) -> cell along diagonal until not (empty and near(outer))
rules: draughts
grid: |
  . . .
  . . .
  . . .
  . . .
pieces:
  - { kind: man, at: [0, 3], vars: { owner: 0 } }
moves: step[0,3][1,2]
expect:
  offers:
    1:
      0: { registers: 1, legal: "step[0,3][1,2]" }
