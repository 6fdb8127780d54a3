about: |
  Pins the rules against this edit.
  decision.ask.facing.if: returned -> (dropped)
rules: classic-rally-2005
grid: |
  F1
pieces:
  - { kind: robot, at: [0, 0], facing: north }
moves: [F1@620 B@460 F3@830 F1@500 F1@540]
max_turns: 1
expect:
  offers:
    1:
      0:
        registers: 5
        cards: 9
        legal: F1@500 F2@740 L@270 F3@790 U@20 F2@690 F1@510 F3@820 R@220
        questions: []
