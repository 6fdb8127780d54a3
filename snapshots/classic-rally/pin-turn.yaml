about: |
  Pins the rules against 5 edits, these among them.
  turn[7]: wreck -> (after flags)
  turn[7]: wreck -> (after finish)
  phases.wreck.if: (default) -> register != 2
rules: classic-rally
grid: |
  | F2    F3    F3    LL2   LU1
  | LD3   LU2   LL3   F2    LD2
  | LL2   GL    F1    LR1   R
seed: 933
pieces:
  - { kind: robot, at: [1, 2], facing: north }
  - { kind: robot, at: [1, 1], facing: east }
  - { kind: robot, at: [2, 1], facing: north }
  - { kind: robot, at: [4, 1], facing: south }
moves:
  - - F1@490 F1@600 F2@750 F2@770 F3@830
    - R@120 L@190 F1@590 R@100 F2@680
    - F2@740 F2@690 R@240 R@200 R@380 power_down=yes
    - R@300 L@270 F2@700 B@480 L@350
max_turns: 2
