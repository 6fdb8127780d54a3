about: >-
  A robot announces a power down and is destroyed. It cancels on its return, keeps its 2 damage and plays.
rules: classic-rally-2005
grid: |
  . . F1
pieces:
  - { kind: robot, at: [0, 0], facing: north, vars: { damage: 1 } }
moves:
  - F1@490 U@10 U@20 U@30 U@40 power_down=yes
  - F2@670 U@10 U@20 U@30 U@40 facing=east cancel=yes
expect:
  outcome: win
  after:
    6: { robot: { at: [2, 0], damage: 2, powered_down: false } }
