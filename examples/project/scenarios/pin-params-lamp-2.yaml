about: |
  Pins the rules against this edit.
  params.lamp: 30 -> 29
rules: "../frostbox.yaml"
grid: |2
   $
  +
rounds_before: 28
moves: U
