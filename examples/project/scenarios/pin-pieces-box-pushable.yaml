about: |
  Pins the rules against 6 edits, these among them.
  pieces.box.pushable: (default) -> not on(ice)
  tiles.ice.shared: (default) -> true
  pieces.box.pushable: (default) -> not on(goal)
rules: "../frostbox.yaml"
grid: |
  legend:
    A = ice + box

  @
  A
  .
moves: D
expect:
  offers:
    1:
      0: { registers: 1, legal: D }
