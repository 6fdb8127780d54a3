about: |
  Pins the rules against 20 edits, these among them.
  phases.lasers.range: (default) -> 8
  tiles.pusher.blocks: (default) -> cause == beam
  phases.lasers.range: (default) -> 5
rules: classic-rally
grid: |
  LD1
  GL
  D1
  ER
  O
  PR1
  GR
  BD
  R
  F1
seed: 9574
vars: { wrecks: 8 }
pieces:
  - { kind: robot, at: [0, 5], facing: north, vars: { announced: true, place_in_queue: 2 } }
  - kind: robot
    at: [0, 2]
    facing: north
    vars:
      announced: true
      archive: "[0,6]"
      damage: 3
      lives: 6
      place_in_queue: 3
      powered_down: true
      returned: true
  - { kind: robot, at: [0, 1], facing: west, vars: { place_in_queue: 0, powered_down: true } }
  - kind: robot
    at: [0, 6]
    facing: east
    vars: { announced: true, lives: 2, place_in_queue: 3, powered_down: true }
moves:
  - ["-", facing=east, R@300 F3@790 R@420 U@30 F1@560, "-"]
  - - B@470 F1@650 L@250 F1@610 F2@740 power_down=yes
    - F1@570 F3@790 L@290 F3@810 L@90
    - L@410 F2@700 U@50 L@70 U@30 facing=north
    - L@190 L@210 F1@510 R@280 L@130
max_turns: 7
