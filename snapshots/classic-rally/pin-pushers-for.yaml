about: |
  Pins the rules against 4 edits, these among them.
  phases.pushers.for: pusher where has_digit(number, register) -> pusher or dock where has_digit(number, register)
  terms.belt_dir: express.dir if on(express) else belt.dir -> express.dir if on(express or gear_right) else belt.dir
  tiles.pusher.blocks: (default) -> cause == pushed
rules: classic-rally
grid: |2
    F1       BU      BL+GR    BL
    GR+PU2   LL1     PU1      R
  | D3+PU2   GR+D1   D2+PR2   D4+PU2 |
  +--------+-------+--------+--------+
seed: 5952
pieces:
  - { kind: robot, at: [3, 1], facing: north }
  - { kind: robot, at: [1, 0], facing: east }
  - { kind: robot, at: [1, 1], facing: west }
  - { kind: robot, at: [3, 2], facing: west }
moves:
  - - R@240 F1@580 F1@590 F1@630 L@410
    - F1@650 R@180 R@120 F3@790 L@110
    - L@150 F2@700 F1@490 R@160 L@250 power_down=yes
    - U@50 B@480 F3@810 R@400 L@330
max_turns: 2
