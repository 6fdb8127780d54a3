about: A box cannot be pushed into a wall.
rules: sokoban
grid: |
  ######
  #+ $ #
  ######
moves: RRR
expect:
  outcome: illegal move
  turns: 2
  after:
    end:
      box: { at: [4, 1] }
