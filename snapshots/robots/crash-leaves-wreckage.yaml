about: Two robots crash, and a third runs into their wreckage a turn later.
rules: robots
grid: |
  . . . X .
  @ . . . X
  . . . X .
moves: S S
expect:
  outcome: win
  turns: 2
  scores: [12]
  after:
    1:
      player: { score: 8 }
      robot#1: removed
