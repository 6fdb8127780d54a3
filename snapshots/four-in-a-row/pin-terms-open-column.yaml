about: |
  Pins the rules against these edits.
  terms.open_column: y == 0 and empty -> empty
  terms.open_column: y == 0 and empty -> y >= 0 and empty
rules: four-in-a-row
grid: |
  .
  .
moves: drop[0,0]
expect:
  offers:
    1:
      0: { registers: 1, legal: "drop[0,0]" }
