about: A pusher moves a line of powered-down robots. One that is pushed onto a curve does not turn.
rules: classic-rally
grid: |
  PR1 . BD F1
  .   . .  .
pieces:
  - { kind: robot, at: [0, 0], facing: north, vars: { announced: true } }
  - { kind: robot, at: [1, 0], facing: north, vars: { announced: true } }
max_turns: 1
moves: []
expect:
  after:
    1:
      robot#0: { at: [1, 0] }
      robot#1: { at: [2, 0], facing: north }
