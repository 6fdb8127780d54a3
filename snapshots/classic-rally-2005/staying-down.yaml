about: A robot that is powered down stays so for another round, and the damage that it took meanwhile goes again.
rules: classic-rally-2005
grid: |
  LU1 . F1
pieces:
  - { kind: robot, at: [0, 0], facing: north, vars: { damage: 1 } }
moves:
  - U@10 U@20 U@30 U@40 U@50 power_down=yes
  - power_down=yes
  - power_down=no
expect:
  after:
    5: { robot: { damage: 6, powered_down: false } }
    10: { robot: { damage: 5, powered_down: true } }
    11: { robot: { damage: 1, powered_down: true } }
    15: { robot: { damage: 5, announced: false } }
