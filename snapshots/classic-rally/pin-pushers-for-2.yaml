about: |
  Pins the rules against this edit.
  phases.pushers.for: pusher where has_digit(number, register) -> pusher or express where has_digit(number, register)
rules: classic-rally
grid: |
  .  F1
  ER EU+PD1
pieces:
  - { kind: robot, at: [0, 0], facing: west }
  - { kind: robot, at: [0, 1], facing: east }
moves:
  - [B@470 R@340 R@160 F2@700 U@50, L@150 F1@520 L@390 B@460 F2@720 power_down=yes]
