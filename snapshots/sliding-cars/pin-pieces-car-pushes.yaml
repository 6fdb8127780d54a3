about: |
  Pins the rules against these edits.
  pieces.car.pushes: (default) -> 1
  pieces.car.pushes: (default) -> unlimited
rules: sliding-cars
grid: |
  A A F .
  . . F .
moves: []
expect:
  offers:
    1:
      0: { registers: 0 }
