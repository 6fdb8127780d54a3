about: |
  Pins the rules against 10 edits, these among them.
  phases.come_back[0].do[0].jump: nearest(cell where empty from archive avoiding pit) -> nearest(cell where empty from archive avoiding pit or gear_left)
  pieces.robot.pushes: unlimited -> 2
  tiles.express.blocks: (default) -> cause == pushed
rules: classic-rally
grid: |2
    .
    F1
    .
    GL
  | LR1
    D1
    BR
    .
    GR
    .
    EL
    O
seed: 2461
pieces:
  - { kind: robot, at: [0, 0], facing: east }
  - { kind: robot, at: [0, 1], facing: south, vars: { place_in_queue: 8, returned: true } }
  - { kind: robot, at: [0, 2], facing: south, vars: { archive: "[0,4]" } }
  - { kind: robot, at: [0, 3], facing: south, vars: { archive: "[0,7]", damage: 6, place_in_queue: 9 } }
  - { kind: robot, at: [0, 4], facing: south, vars: { place_in_queue: 1 } }
moves:
  - - U@50 F1@570 B@470 L@290 F2@770
    - F3@830 F1@640 L@130 L@330 L@250 power_down=yes
    - R@80 F3@810 L@110 B@440 L@370
    - F1@540 F2@730 F1@490 R@300 R@140
    - R@200 R@280 R@180 L@230 B@460 power_down=yes
