about: |
  Pins the rules against 17 edits, these among them.
  phases.express_belts.together.contest: stay -> first
  phases.finish[0].for: robot where flags == max(number of flag) -> robot where flags >= max(number of flag)
  turn[8]: flags -> (before lasers)
rules: classic-rally
grid: |
  ---+
  ED   EU   EU   ED   EL
  EU   EU   EU   ER   EL
  ED   ER   GL   BR   ED
  EU   EL   ED   ER   ER
  ED   EL   EL   F1 | EL
          +----+
  ED   EL   ER   ED   ED
  ED   ER   EL   ER   EL
seed: 9407
pieces:
  - { kind: robot, at: [3, 2], facing: east, vars: { announced: true, lives: 2 } }
  - { kind: robot, at: [1, 5], facing: north, vars: { damage: 3, powered_down: true } }
  - { kind: robot, at: [2, 1], facing: east, vars: { flags: 3, powered_down: true, returned: true } }
  - kind: robot
    at: [3, 4]
    facing: east
    vars: { archive: "[3,5]", damage: 7, flags: 99, lives: 9, place_in_queue: 7 }
  - { kind: robot, at: [2, 3], facing: north, vars: { announced: true, returned: true } }
moves:
  - - "-"
    - F2@740 L@270 B@460 F2@670 U@40
    - R@80 B@450 F1@520 F2@700 L@190 facing=north
    - R@140 B@480 F3@810 L@130 F1@640 power_down=yes
    - facing=south
max_turns: 2
