about: |
  Pins the rules against this edit.
  terms.belt_dir: express.dir if on(express) else belt.dir -> express.dir if on(express or dock) else belt.dir
rules: classic-rally
grid: |
  BR+D1
  F1
pieces:
  - { kind: robot, at: [0, 0], facing: north }
moves: [L@330 F2@720 R@120 F1@510 F1@520 power_down=yes]
max_turns: 1
