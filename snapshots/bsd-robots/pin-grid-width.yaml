about: |
  Pins the rules against 4 edits, these among them.
  grid.width: 59 -> 60
  grid.width: 59 -> 58
  grid.height: 22 -> 23
rules: bsd-robots
moves: []
