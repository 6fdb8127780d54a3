about: |
  Pins the rules against 4 edits, these among them.
  terms.landing: cell(grid.width - 1 - x, y) -> cell(grid.width - 1 + x, y)
  terms.landing: cell(grid.width - 1 - x, y) -> cell(grid.width - 1, y)
  terms.landing: cell(grid.width - 1 - x, y) -> cell(grid.width - 1 - y, y)
rules: robots-mirror
grid: |
  . @ X .
moves: T
