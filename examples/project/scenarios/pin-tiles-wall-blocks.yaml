about: |
  Pins the rules against this edit.
  tiles.wall.blocks: true -> cause != pushed
rules: "../frostbox.yaml"
grid: |
  #
  *
  @
moves: []
expect:
  offers:
    1:
      0: { registers: 0 }
