about: |
  Pins the rules against this edit.
  actions.slide.choices.U: north -> northeast
rules: 2048
grid: |
  legend:
    A = tile

  .
  A
moves: U
