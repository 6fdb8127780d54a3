about: |
  Pins the rules against 6 edits, these among them.
  params.size: 9 -> 10
  params.size: 9 -> 8
  grid.width: params.size -> params.size + 1
rules: go
moves: []
