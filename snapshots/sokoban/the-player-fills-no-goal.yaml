about: Only boxes count, so standing on the last goal wins nothing.
rules: sokoban
grid: |
  ######
  #.@$ #
  ######
moves: L
expect:
  outcome: unfinished
  scores: [0]
