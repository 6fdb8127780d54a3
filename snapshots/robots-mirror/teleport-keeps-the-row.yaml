about: A teleport changes sides, and keeps the row.
rules: robots-mirror
grid: |
  @ . . . . . .
  . . . X . . .
  . . . . . . .
moves: T
expect:
  after:
    1:
      player: { at: [6, 0], jumps: 2 }
      robot: { at: [4, 0] }
