about: |
  Pins the rules against this edit.
  turn[1]: finish -> (after dusk)
rules: "../frostbox.yaml"
grid: |
  legend:
    A = floor

  @A
  *
rounds_before: 29
moves: R
