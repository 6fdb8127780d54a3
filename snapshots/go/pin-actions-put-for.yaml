about: |
  Pins the rules against these edits.
  actions.put.do[1].for: stone beside at where owner == rival and not has_liberty -> stone where owner == rival and not has_liberty
  actions.put.pick: cell where empty -> cell
rules: go
grid: |
  . .
  . .
pieces:
  - { kind: stone, at: [0, 0], vars: { owner: 0 } }
  - { kind: stone, at: [0, 1], vars: { owner: 1 } }
  - { kind: stone, at: [1, 1], vars: { owner: 0 } }
moves: pass
expect:
  offers:
    1:
      0: { registers: 1, legal: pass }
