about: |
  Pins the rules against these edits.
  phases.gears.face: right if on(gear_right) else left -> right if on(gear_right or pusher) else left
  phases.flags.for: robot where on(flag or repair) -> robot where on(flag or repair or pusher)
rules: classic-rally
grid: |
  GL+PD1 .
  .      F1
pieces:
  - { kind: robot, at: [1, 0], facing: north }
moves: [L@230 F1@600 U@60 F1@510 L@390]
max_turns: 2
