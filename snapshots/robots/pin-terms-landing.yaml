about: |
  Pins the rules against these edits.
  terms.landing: cell(grid.width - 1 - x, grid.height - 1 - y) -> cell(grid.width - 1 - y, grid.height - 1 - y)
  terms.landing: cell(grid.width - 1 - x, grid.height - 1 - y) -> cell(grid.width - 1 - x, grid.height - 1 - x)
rules: robots
grid: |
  . @ X
moves: T
