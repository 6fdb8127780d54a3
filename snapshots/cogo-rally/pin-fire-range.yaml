about: |
  Pins the rules against these edits.
  phases.fire.range: (default) -> 8
  phases.fire.range: (default) -> 3
  phases.fire.range: (default) -> 5
rules: cogo-rally
grid: |
  0
  0
  0
  0
  0
  0
  1
  0
  0
  S
pieces:
  - { kind: robot, at: [0, 0], facing: west }
  - { kind: robot, at: [0, 9], facing: south }
moves:
  - [L@12 S S S S, S S S S S]
max_turns: 1
