about: With no jump left, a teleport is a stay.
rules: robots
grid: |
  @ . . X .
set: { jumps: 0 }
moves: T
expect:
  after:
    1:
      player: { at: [0, 0], jumps: 0 }
