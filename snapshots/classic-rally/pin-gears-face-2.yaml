about: |
  Pins the rules against 8 edits, these among them.
  phases.gears.face: right if on(gear_right) else left -> right if on(gear_right or belt) else left
  terms.belt_dir: express.dir if on(express) else belt.dir -> express.dir if on(express or gear_left) else belt.dir
  tiles.gear_left.blocks: (default) -> cause == pushed
rules: classic-rally
grid: |
  R  BD BU BL+GL BL BL BR BL
  .  O  .  F1    GR .  .  BD+GR+LL1
seed: 3206
pieces:
  - kind: robot
    at: [0, 0]
    facing: east
    vars: { archive: "[0,0]", flags: 1, lives: 10, place_in_queue: 6, returned: true }
  - { kind: robot, at: [1, 0], facing: east, vars: { flags: 10 } }
  - kind: robot
    at: [2, 0]
    facing: north
    vars:
      announced: true
      archive: "[3,1]"
      flags: 4
      place_in_queue: 1
      powered_down: true
      returned: true
  - kind: robot
    at: [3, 0]
    facing: east
    vars: { archive: "[0,1]", damage: 9, lives: 7, place_in_queue: 0 }
moves:
  - - L@270 F3@820 B@430 R@120 R@340 facing=west
    - F2@780 F2@690 F1@610 F2@670 F1@520
    - "-"
    - L@410 F1@620 R@140 U@60 F3@800
