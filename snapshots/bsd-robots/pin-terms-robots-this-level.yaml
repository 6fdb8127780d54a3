about: |
  Pins the rules against 4 edits, these among them.
  terms.robots_this_level: min(10 * level, 40) -> 10 * level
  terms.robots_this_level: min(10 * level, 40) -> min(10 * level, 41)
  terms.robots_this_level: min(10 * level, 40) -> min(10 * level, 39)
rules: bsd-robots
grid: |
  . . . . . . .
  . . . . . . .
  . . * . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
vars: { level: 7 }
moves: []
