about: |
  Pins the rules against these edits.
  tiles.floor.blocks: (default) -> cause == pushed
  score: count(box where on(goal)) -> count(box or player where on(goal))
rules: "../frostbox.yaml"
grid: |
  legend:
    A = floor

  A
  *
  @
moves: U
