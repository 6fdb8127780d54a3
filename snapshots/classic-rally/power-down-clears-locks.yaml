about: A robot with two locked registers powers down. When it wakes it programs all five, and the last two win.
rules: classic-rally
grid: |
  . . . F1
pieces:
  - { kind: robot, at: [0, 0], facing: east, vars: { damage: 6 } }
moves:
  - U@10 U@20 U@30 U@40 F1@490 power_down=yes
  - L@70 R@80 U@10 B@430 B@440
expect:
  outcome: win
  turns: 15
  after:
    5:
      robot: { at: [1, 0], damage: 6 }
    10:
      robot: { at: [1, 0], damage: 0 }
