about: >-
  A robot announces a power down and is destroyed. It does not cancel, so its damage goes and its cards are not
  played.
rules: classic-rally-2005
grid: |
  . . F1
pieces:
  - { kind: robot, at: [0, 0], facing: north, vars: { damage: 1 } }
moves:
  - F1@490 U@10 U@20 U@30 U@40 power_down=yes
  - F2@670 U@10 U@20 U@30 U@40 facing=east
expect:
  after:
    10: { robot: { at: [0, 0], facing: east, damage: 0, powered_down: true } }
