about: |
  Pins the rules against 6 edits, these among them.
  phases.finish.winner: seat(0) if seat(0).area > seat(1).area else seat(1) -> seat(1)
  phases.finish.winner: seat(0) if seat(0).area > seat(1).area else seat(1) -> seat(1) if seat(0).area > seat(1).area else seat(1)
  phases.finish.winner: seat(0) if seat(0).area > seat(1).area else seat(1) -> seat(-1) if seat(0).area > seat(1).area else seat(1)
rules: go
grid: |
  . . . . . . . .
vars: { passes: 1 }
pieces:
  - { kind: stone, at: [0, 0], vars: { owner: 0 } }
moves: pass
