about: >-
  A power down applies in the next round. All damage goes as it starts, and the robot does not fire but is still hit.
rules: classic-rally
grid: |
  . . F1
pieces:
  - { kind: robot, at: [0, 0], facing: north, vars: { damage: 3 } }
  - { kind: robot, at: [1, 0], facing: north }
max_turns: 6
moves:
  - [U@10 U@20 U@30 U@40 R@80 power_down=yes, U@50 L@90 R@100 L@110 L@130]
  - ["-", L@70 R@80 L@90 R@100 L@110]
expect:
  after:
    5:
      robot#0: { facing: east, damage: 3, powered_down: false }
      robot#1: { damage: 1 }
    6:
      robot#0: { facing: east, damage: 1, powered_down: true }
      robot#1: { damage: 1 }
