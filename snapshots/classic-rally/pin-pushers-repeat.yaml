about: |
  Pins the rules against 10 edits, these among them.
  phases.pushers.repeat: (default) -> 2
  terms.belt_dir: express.dir if on(express) else belt.dir -> express.dir if on(express or pusher) else belt.dir
  phases.pushers.for: pusher where has_digit(number, register) -> pusher or belt where has_digit(number, register)
rules: classic-rally
grid: |
  +---------+        +--------+
  | R+PL3     PU1      PL3      PD3      D1        PD2
    PR3       BR+PL3   BR       BD+PR1   PL2       PD2
                     +--------+
  | .         BU+PL1   PR1+F1   BD+PU1   PR2       GR+PU3
    .         BU+PD3   BL+PD3   BL+PU2   PD2       .
    PU2       .        PL1      GL     | PR3+LR2   EU
  +---------+                                    +--------+
    PD3+LD1   PU2      O        PL3      PD2       PU2
    PL1       BR+PU1   BR+PD1   BR+PL3   BR+PD2    BR+PD2
seed: 7078
vars: { wrecks: 98 }
pieces:
  - { kind: robot, at: [2, 2], facing: east, vars: { flags: 4, lives: 2 } }
  - { kind: robot, at: [3, 3], facing: west, vars: { damage: 9, flags: 3, lives: 1, place_in_queue: 1 } }
  - kind: robot
    at: [3, 0]
    facing: south
    vars: { announced: true, archive: "[1,0]", flags: 0, lives: 2, powered_down: true }
  - kind: robot
    at: [4, 2]
    facing: north
    vars: { announced: true, archive: "[4,2]", damage: 2, flags: 0, lives: 2, place_in_queue: 3 }
  - { kind: robot, at: [5, 3], facing: north, vars: { powered_down: true } }
moves:
  - - F2@780 F2@740 F1@520 B@460 B@470 power_down=yes
    - L@250 R@340 U@40 R@280 B@480
    - "-"
    - "-"
    - F2@720 F1@580 L@350 F1@500 F2@680
  - - facing=west
    - L@250 R@340 U@40 R@280 B@480 power_down=yes
    - F2@720 R@420 F1@580 F1@640 L@70 power_down=yes
    - F1@620 F1@510 F1@560 F1@570 F1@540 facing=south power_down=yes
    - R@360 F1@530 L@370 F2@690 U@30 facing=south power_down=yes
max_turns: 6
