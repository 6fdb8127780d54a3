about: |
  Pins the rules against this edit.
  pieces.player.pushes: 1 -> 2
rules: "../frostbox.yaml"
grid: |
  +$$
     .
moves: D
expect:
  offers:
    1:
      0: { registers: 1, legal: D }
