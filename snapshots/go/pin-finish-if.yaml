about: |
  Pins the rules against these edits.
  phases.finish.if: passes == 2 -> passes >= 2
  terms.territory: count(cell where empty and not any(stone linked to at until not empty where owner != outer.outer) and any(stone linked to at until not empty))  -> count(cell where empty and not any(s...
rules: go
grid: |
  .
vars: { passes: 3 }
moves: pass
