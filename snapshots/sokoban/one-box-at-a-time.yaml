about: Two boxes in a line cannot be pushed.
rules: sokoban
grid: |
  #######
  #@$$..#
  #######
moves: R
expect:
  outcome: illegal move
  turns: 0
