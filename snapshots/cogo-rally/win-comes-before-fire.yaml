about: All robots claim before the game ends, and it ends before they fire.
rules: cogo-rally
grid: |
  S 2 1 0
set: { registers: 1 }
pieces:
  - { kind: robot, at: [3, 0], facing: west }
  - { kind: robot, at: [0, 0], facing: east, vars: { checkpoints: 1 } }
moves:
  - [F1@10, F1@90]
expect:
  outcome: win
  winner: 1
  scores: [1, 2]
  after:
    end:
      robot#0: { lives: 6 }
