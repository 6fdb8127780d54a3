about: |
  Pins the rules against this edit.
  phases.finish.if: any(car where is_yours and x + width == grid.width) -> any(car where x + width == grid.width)
rules: sliding-cars
grid: |
  A A . .
  . . E E
moves: slide[0,0][1,0]
