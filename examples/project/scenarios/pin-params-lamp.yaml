about: |
  Pins the rules against this edit.
  params.lamp: 30 -> 31
rules: "../frostbox.yaml"
grid: |2
   $
  +
rounds_before: 29
moves: U
