about: >-
  Two robots with a life each shoot each other, since all beams land before anyone is removed. Nobody is left to play.
rules: cogo-rally
grid: |
  S 0 1
pieces:
  - { kind: robot, at: [0, 0], facing: west, vars: { lives: 1 } }
  - { kind: robot, at: [1, 0], facing: east, vars: { lives: 1 } }
moves:
  - [U 4S, U 4S]
expect:
  outcome: all destroyed
  winner: none
  turns: 1
