about: Clearing a level sweeps the heaps away and deals the next, with 20 robots.
rules: bsd-robots
grid: |
  @ . * + . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
moves: W
expect:
  outcome: unfinished
  turns: 1
  scores: [11]
  after:
    end:
      game: { level: 2 }
      player: { waiting: false }
      robot#21: { facing: none }
