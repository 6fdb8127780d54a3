about: A wall on a belt's far edge holds a powered-down robot.
rules: classic-rally
grid: |
  BR | . F1
pieces:
  - { kind: robot, at: [0, 0], facing: north, vars: { announced: true } }
max_turns: 1
moves: []
expect:
  after:
    1:
      robot: { at: [0, 0] }
