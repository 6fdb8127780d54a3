about: |
  Pins the rules against this edit.
  terms.belt_dir: express.dir if on(express) else belt.dir -> express.dir if on(express or repair) else belt.dir
rules: classic-rally
grid: |
  F1
  BR+R
pieces:
  - { kind: robot, at: [0, 0], facing: south }
moves: [F1@530 F2@710 L@110 F3@840 B@450 power_down=yes]
max_turns: 1
