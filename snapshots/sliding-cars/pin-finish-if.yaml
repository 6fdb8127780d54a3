about: |
  Pins the rules against this edit.
  phases.finish.if: any(car where is_yours and x + width == grid.width) -> any(car where is_yours and x + width >= grid.width)
rules: sliding-cars
grid: |
  . . .
pieces:
  - { kind: car, at: [1, 0], vars: { number: 1 } }
  - { kind: car, at: [0, 0], vars: { number: 1 } }
moves: slide[1,0][2,0]
