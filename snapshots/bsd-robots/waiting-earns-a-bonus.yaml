about: >-
  One robot dies before the wait and two during it, so clearing the level adds 2. Each step of the robots is a turn.
rules: bsd-robots
grid: |
  @ . * + . + +
set: { levels: 1 }
moves: S W
expect:
  outcome: win
  turns: 4
  scores: [32]
  after:
    3:
      player: { score: 20 }
