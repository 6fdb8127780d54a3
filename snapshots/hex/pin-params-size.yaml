about: |
  Pins the rules against these edits.
  params.size: 11 -> 12
  params.size: 11 -> 10
rules: hex
moves: []
