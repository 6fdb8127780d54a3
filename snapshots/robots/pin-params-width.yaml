about: |
  Pins the rules against 15 edits, these among them.
  params.width: 20 -> 21
  params.width: 20 -> 19
  params.height: 13 -> 14
rules: robots
moves: []
