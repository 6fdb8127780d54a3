about: A teleport does not look where it lands.
rules: robots
grid: |
  @ X # . # #
moves: T
expect:
  outcome: lost by hit
  turns: 1
  after:
    end:
      player: { at: [5, 0] }
