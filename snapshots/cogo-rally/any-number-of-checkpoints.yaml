about: A board may have any number of checkpoints, and the highest wins at once, in mid round.
rules: cogo-rally
grid: |
  S 1 2 3 4 0
pieces:
  - { kind: robot, at: [0, 0], facing: east }
moves: 5F1
expect:
  outcome: win
  winner: 0
  turns: 4
  scores: [4]
