about: Only one cell holds nothing, so the teleport lands there, and the robot runs into the wreckage between.
rules: robots-random-teleport
grid: |
  @ X # . # #
moves: T
expect:
  outcome: win
  turns: 1
  scores: [3]
  after:
    end:
      player: { at: [3, 0], jumps: 2 }
