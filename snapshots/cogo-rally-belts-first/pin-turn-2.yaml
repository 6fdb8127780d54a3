about: |
  Pins the rules against 4 edits, these among them.
  turn[5]: finish -> (after fire)
  turn[5]: finish -> (after knockouts)
  turn[6]: fire -> (before checkpoints)
rules: cogo-rally-belts-first
grid: |
  0 S
  1 0
pieces:
  - { kind: robot, at: [1, 1], facing: east }
  - { kind: robot, at: [0, 0], facing: south }
moves:
  - [B@83 S S S S, S S S S S]
