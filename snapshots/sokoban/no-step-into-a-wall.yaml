about: A step into a wall is refused.
rules: sokoban
grid: |
  #####
  #@$.#
  #####
moves: U
expect:
  outcome: illegal move
  turns: 0
