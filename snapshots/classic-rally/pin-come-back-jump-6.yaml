about: |
  Pins the rules against 6 edits, these among them.
  phases.come_back[0].do[0].jump: nearest(cell where empty from archive avoiding pit) -> nearest(cell where empty from archive avoiding pit or laser)
  phases.wreck.order: (default) -> highest seat
  phases.repairs.for: robot where on(flag or repair) -> robot where on(flag or repair or gear_left)
rules: classic-rally
grid: |
  | F2    F3    F3    LL2   LU1
  | LD3   LU2   LL3   F2    LD2
  | LL2   GL    F1    LR1   R
seed: 1756
pieces:
  - { kind: robot, at: [1, 2], facing: north }
  - { kind: robot, at: [1, 1], facing: east }
  - { kind: robot, at: [2, 1], facing: north }
  - { kind: robot, at: [4, 1], facing: south }
moves:
  - - B@470 U@10 F3@820 F2@740 R@360 power_down=yes
    - F2@680 L@350 F1@590 R@380 F1@500
    - L@230 F2@700 B@430 F1@510 L@270 power_down=yes
    - F2@770 F1@540 L@250 F1@620 F1@630
  - - facing=east
    - U@30 F1@650 R@360 L@190 L@250 facing=north
    - facing=south
    - L@330 F2@740 L@410 R@80 F1@520 facing=north power_down=yes
