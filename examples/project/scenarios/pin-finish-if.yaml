about: |
  Pins the rules against 5 edits, these among them.
  phases.finish.if: every(box is on(goal)) -> every(box is on(goal or ice))
  grid.edge: block -> wrap
  grid.edge: block -> open
rules: "../frostbox.yaml"
grid: |
  ~~#
  .~#
  ~~~
  ~#~
  ~~#
seed: 5717
pieces:
  - { kind: player, at: [0, 1] }
  - { kind: box, at: [1, 0] }
moves: D
