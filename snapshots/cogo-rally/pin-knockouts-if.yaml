about: |
  Pins the rules against 6 edits, these among them.
  phases.knockouts.if: any(robot where lives == 0) -> true
  phases.knockouts.if: any(robot where lives == 0) -> true
  phases.knockouts.if: any(robot where lives == 0) -> true
rules: cogo-rally
grid: |
  S 1
pieces:
  - { kind: robot, at: [0, 0], facing: north, vars: { sitting_out: true } }
moves: [S S S S S]
max_turns: 1
