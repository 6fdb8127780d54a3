about: Stepping onto a robot loses before any robot moves.
rules: robots
grid: |
  @ X . X
moves: R
expect:
  outcome: lost by hit
  winner: none
  turns: 1
  after:
    end:
      robot#2: { at: [3, 0] }
