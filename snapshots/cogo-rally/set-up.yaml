about: Each robot is dealt a start, and faces north with full lives and one sprint.
rules: cogo-rally
grid: |
  S 1 S
moves: []
expect:
  outcome: unfinished
  turns: 0
  scores: [0, 0]
  after:
    start:
      robot#0: { facing: north, lives: 6, checkpoints: 0, sprints: 1 }
      robot#1: { facing: north, lives: 6, checkpoints: 0, sprints: 1 }
