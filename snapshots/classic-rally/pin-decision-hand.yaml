about: |
  Pins the rules against 6 edits, these among them.
  decision.hand: 0 if powered_down else 9 - damage -> 0 if powered_down else 9 + damage
  decision.hand: 0 if powered_down else 9 - damage -> 0 if powered_down else 9
  decision.hand: 0 if powered_down else 9 - damage -> 0 if powered_down else 10 - damage
rules: classic-rally
grid: |
  F1
pieces:
  - { kind: robot, at: [0, 0], facing: south, vars: { damage: 2 } }
moves: [F1@540 L@310 F2@730 U@40 F1@560 power_down=yes]
max_turns: 1
expect:
  offers:
    1:
      0:
        registers: 5
        cards: 7
        legal: F1@500 F2@740 L@270 F3@790 U@20 F2@690 F1@510
        questions: power_down
        answers: power_down=no power_down=yes
