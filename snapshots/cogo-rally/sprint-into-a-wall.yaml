about: A sprint is spent even if a wall stops its first step.
rules: cogo-rally
grid: |
  S W 1
set: { registers: 1 }
pieces:
  - { kind: robot, at: [0, 0], facing: east }
moves: F3
expect:
  after:
    1:
      robot: { at: [0, 0], sprints: 0 }
