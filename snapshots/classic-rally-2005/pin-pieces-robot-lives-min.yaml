about: |
  Pins the rules against 7 edits, these among them.
  pieces.robot.vars.lives.min: 0 -> -1
  pieces.robot.vars.lives.min: 0 -> (dropped)
  phases.power.if: (default) -> not may_cancel
rules: classic-rally-2005
grid: |
  .  .  F1 .  .   BU .  .  O
  GL D1 .  .  LD1 BU R  GR .
seed: 144
vars: { wrecks: 0 }
rounds_before: 20
pieces:
  - kind: robot
    at: [0, 0]
    facing: west
    vars: { archive: "[5,1]", flags: 3, lives: 5, may_cancel: true, place_in_queue: 0 }
  - { kind: robot, at: [1, 0], facing: east, vars: { archive: "[1,1]", lives: 0, may_cancel: true } }
  - { kind: robot, at: [2, 0], facing: south, vars: { flags: 3, place_in_queue: 0 } }
  - { kind: robot, at: [3, 0], facing: east, vars: { damage: 9, returned: true } }
moves:
  - - R@240 F3@830 L@330 U@20 L@410
    - L@390 F1@510 F1@620 U@50 R@100
    - R@140 R@180 U@40 F2@730 L@290
    - U@30 R@220 F1@630 F3@840 F2@780 facing=north power_down=yes
max_turns: 2
