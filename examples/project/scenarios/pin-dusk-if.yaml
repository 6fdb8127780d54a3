about: |
  Pins the rules against this edit.
  phases.dusk.if: turn >= params.lamp -> turn == params.lamp
rules: "../frostbox.yaml"
grid: |
  @
  $.
rounds_before: 31
moves: R
