about: >-
  A robot with no damage cannot announce a power down.
rules: classic-rally-2005
grid: |
  . . F1
pieces:
  - { kind: robot, at: [0, 0], facing: north }
moves:
  - U@10 U@20 U@30 U@40 U@50 power_down=yes
expect: { outcome: illegal move, turns: 0 }
