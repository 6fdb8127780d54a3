about: |
  Pins the rules against this edit.
  phases.finish[0]: { for: robot where flags == max(number of flag), end: win, winner: robot } -> (after { if: every(robot is lives == 0), end: all destroyed })
rules: classic-rally
grid: |
  F1
pieces:
  - { kind: robot, at: [0, 0], facing: north, vars: { lives: 0 } }
moves: [U@20 F1@580 L@90 U@10 R@180]
