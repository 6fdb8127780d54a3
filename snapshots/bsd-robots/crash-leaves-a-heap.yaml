about: Two robots crash, and a third runs into their heap. Each scores 10.
rules: bsd-robots
grid: |
  . . . + .
  @ . . . +
  . . . + .
set: { levels: 1 }
moves: S S
expect:
  outcome: win
  winner: 0
  turns: 2
  scores: [30]
  after:
    1:
      player: { score: 20 }
