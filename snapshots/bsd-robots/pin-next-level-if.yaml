about: |
  Pins the rules against these edits.
  phases.next_level.do[1].if: level >= params.levels -> level >= (params.levels - 1)
  actions.T.jump: random(floor where not with(robot)) -> random(floor or heap where not with(robot))
  actions.T.jump: random(floor where not with(robot)) -> random(floor)
rules: bsd-robots
grid: |
  legend:
    A = heap + player

  A
  +
set: { levels: 2 }
moves: T
