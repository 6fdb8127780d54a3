about: |
  Pins the rules against this edit.
  terms.belt_dir: express.dir if on(express) else belt.dir -> express.dir if on(express or flag) else belt.dir
rules: classic-rally
grid: |
  BR+F1 .
pieces:
  - { kind: robot, at: [1, 0], facing: west }
moves: [F1@650 L@150 U@60 R@280 F1@550 power_down=yes]
max_turns: 1
