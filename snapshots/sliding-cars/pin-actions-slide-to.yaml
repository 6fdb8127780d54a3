about: |
  Pins the rules against these edits.
  actions.slide.to: cell along ahead or -ahead -> cell along ahead
  actions.slide.to: cell along ahead or -ahead -> cell along ahead or ahead
rules: sliding-cars
grid: |
  . A A
moves: slide[1,0][0,0]
