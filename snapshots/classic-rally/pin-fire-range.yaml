about: |
  Pins the rules against these edits.
  phases.fire.range: (default) -> 8
  params.robots: min(count(dock), 8) -> min(count(dock), 7)
  phases.fire.range: (default) -> 5
rules: classic-rally
grid: |
  GR | F1   GL   .    O    .    .    .    .     BU   .  | R    .    LL1 |
     +----+
  .  | D7   .    D5 | D3   .    D1 | D2   PR1   D4 | D6   .    D8 | .
     +----+    +----+----+    +----+----+     +----+----+    +----+
moves:
  - - F1@560 L@390 F3@790 L@150 F1@590 power_down=yes
    - R@420 L@410 U@60 L@330 B@450
    - R@80 R@360 F1@490 F1@630 F1@550 power_down=yes
    - R@300 F1@580 L@170 B@440 B@460
    - R@340 L@110 F1@610 L@250 F3@800
    - F1@540 L@70 U@30 R@380 R@100
    - F3@830 L@350 F3@810 B@430 F2@680
    - F2@690 L@130 F2@730 F2@750 U@20 power_down=yes
