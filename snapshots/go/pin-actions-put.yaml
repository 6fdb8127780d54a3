about: |
  Pins the rules against these edits.
  actions.put.do[2]: { set: { passes: 0 } } -> (dropped)
  actions.put.do[2].set.passes: 0 -> (dropped)
rules: go
grid: |
  . .
vars: { passes: 1 }
moves: put[1,0]
