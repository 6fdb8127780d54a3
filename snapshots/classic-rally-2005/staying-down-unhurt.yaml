about: >-
  A robot that is powered down may stay so even with no damage. It wakes once it stops asking.
rules: classic-rally-2005
grid: |
  . . F1
pieces:
  - { kind: robot, at: [0, 0], facing: east, vars: { announced: true, damage: 4 } }
moves:
  - power_down=yes
  - power_down=no
  - F2@670 U@10 U@20 U@30 U@40
expect:
  outcome: win
  turns: 11
  after:
    10: { robot: { damage: 0, powered_down: true } }
