about: |
  Pins the rules against this edit.
  phases.repairs.for: robot where on(flag or repair) -> robot where on(flag or repair or express)
rules: classic-rally
grid: |
  LD1 BD .  F1
  .   ER ER ED
pieces:
  - { kind: robot, at: [0, 1], facing: north }
moves: [F1@500 R@420 F1@550 F1@600 U@60]
