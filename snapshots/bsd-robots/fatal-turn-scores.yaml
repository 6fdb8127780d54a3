about: >-
  Robots that crash elsewhere score on the fatal turn. The two that reach the player do not, and the wait earns no
  bonus.
rules: bsd-robots
grid: |
  + . . . +
  . @ . . .
  + . . . +
moves: W
expect:
  outcome: lost
  winner: none
  turns: 1
  scores: [20]
