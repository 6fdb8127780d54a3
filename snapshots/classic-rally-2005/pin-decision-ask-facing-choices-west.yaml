about: |
  Pins the rules against these edits.
  decision.ask.facing.choices.west: west -> northwest
  decision.ask.facing.choices.west: west -> north
  decision.ask.facing.choices.west: west -> east
rules: classic-rally-2005
grid: |
  F1
pieces:
  - { kind: robot, at: [0, 0], facing: south, vars: { returned: true } }
moves: [F2@690 R@120 L@230 R@180 F3@840 facing=west]
max_turns: 1
