about: |
  Pins the rules against 7 edits, these among them.
  phases.gears.face: right if on(gear_right) else left -> right if on(gear_right or laser) else left
  phases.gears.face: right if on(gear_right) else left -> right if on(gear_right or flag) else left
  turn[5]: lasers -> (before pushers)
rules: classic-rally
grid: |2
        +--------+
  D1      GL+LD1   GL      GL      GL      GL+F1
  GL      GR       .       GL      GL      GL
  ER+GL   ER+GL    ER+GL   ED+GL   GL      O+GL
  .       GL       GL      ED+GL   BL+GL   BL
        +--------+
  O+GL    GL+F2  | .       ED+GL   GL      GL
  GL      GL+R     GL    | ED+GL   GL      PR1
  EL+GL   EL+GL    EL+GL   EL+GL   GL      GL
seed: 7062
set: { lives: 5 }
pieces:
  - { kind: robot, at: [2, 3], facing: west, vars: { announced: true, flags: 8 } }
  - { kind: robot, at: [3, 0], facing: west, vars: { damage: 2, place_in_queue: 3 } }
  - { kind: robot, at: [5, 0], facing: west, vars: { announced: true, lives: 11, powered_down: true } }
  - { kind: robot, at: [2, 2], facing: west }
moves:
  - ["-", F2@760 L@310 U@10 R@300 F2@680, "-", F3@800 L@330 F1@570 F2@770 L@90]
max_turns: 1
