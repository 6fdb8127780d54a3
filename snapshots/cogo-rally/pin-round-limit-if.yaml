about: |
  Pins the rules against 15 edits, these among them.
  phases.round_limit.if: round >= params.max_rounds -> round == params.max_rounds
  phases.finish.for: robot where checkpoints == max(number of checkpoint) -> robot where checkpoints >= max(number of checkpoint)
  pieces.robot.pushable: (default) -> not on(belt)
rules: cogo-rally
grid: |
  1  H  CD S
  0  W  CD LD
  CR CR CR CR
seed: 1459
set: { laser_damage: 4 }
rounds_before: 100
pieces:
  - { kind: robot, at: [2, 2], facing: west, vars: { home: "[0,0]", lives: 2 } }
  - { kind: robot, at: [0, 0], facing: south, vars: { checkpoints: 6, sprints: 0 } }
  - kind: robot
    at: [0, 1]
    facing: east
    vars: { checkpoints: 3, home: "[3,2]", sitting_out: true, sprints: 4 }
  - { kind: robot, at: [1, 2], facing: south, vars: { checkpoints: 5, lives: 0, sitting_out: true } }
moves:
  - - F2@20 F3@100 F2@49 R@7 F1@98
    - S@90 B@31 R@86 B@48 R@56
    - L@49 S@27 S@29 L@17 F2@50
    - S@90 F3@98 S@53 L@87 F3@13
