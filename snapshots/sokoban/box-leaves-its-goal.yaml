about: The score is the boxes on goals, so it can fall.
rules: sokoban
grid: |
  #######
  #@* $.#
  #######
moves: R
expect:
  outcome: unfinished
  scores: [0]
  after:
    1:
      box#1: { at: [3, 1] }
