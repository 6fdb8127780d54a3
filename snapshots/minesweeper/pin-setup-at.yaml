about: |
  Pins the rules against 7 edits, these among them.
  setup.do.at: random(cover) -> random(cover or mine)
  params.width: 9 -> 10
  params.width: 9 -> 8
rules: minesweeper
seed: 2388
moves: []
