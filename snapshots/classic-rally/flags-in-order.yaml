about: Only the next flag counts, and only at the end of a register. Any flag moves the archive.
rules: classic-rally
grid: |
  . F1 F2
pieces:
  - { kind: robot, at: [0, 0], facing: east }
moves: F2@670 B@430 F1@490 L@70 R@80
expect:
  outcome: win
  winner: 0
  turns: 3
  scores: [2]
  after:
    1:
      robot: { at: [2, 0], flags: 0, archive: [2, 0] }
    2:
      robot: { flags: 1, archive: [1, 0] }
