about: |
  Pins the rules against this edit.
  phases.next_level.do[1].if: level >= params.levels -> level == params.levels
rules: bsd-robots
grid: |
  legend:
    A = heap + player

  A +
set: { levels: 1 }
vars: { level: 6 }
moves: T
