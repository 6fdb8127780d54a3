format: 1
name: bsd-robots
about: The Unix classic, with level after level of robots, guarded steps and a teleport to anywhere.

params: { levels: unlimited }
grid: { width: 59, height: 22, edge: block }
vars: { level: 1 }

tiles:
  - floor: { symbol: "." }
  - heap: { symbol: "*", look: slategrey cross, blocks: is(player) }
pieces:
  - player: { symbol: "@", look: seagreen disc, seat: true, count: 1, vars: { score: 0, waiting: false, bonus: 0 } }
  - robot: { symbol: "+", look: crimson square, count: robots_this_level }
needs:
  at most one player: count(player) <= 1

terms:
  robots_this_level: min(10 * level, 40)

decision: { if: not waiting, default: T }
actions:
  - step:
      choices: [U: north, D: south, L: west, R: east, UL: northwest, UR: northeast, DL: southwest, DR: southeast, S: none]
      legal: can_move(choice) and not any(robot where near(player + choice))
      move: choice
  - T: { jump: random(floor where not with(robot)) }
  - W: { set: { waiting: true } }

turn: [act, chase, crash, sweep, capture, next_level]
phases:
  act: { for: player, do: play }
  chase: { for: robot, move: toward(player) }
  crash: { for: robot where with(robot) and not with(player), paint: heap }
  sweep:
    for: robot where on(heap)
    do:
      - remove
      - set: { player.score: player.score + 10 }
      - { if: player.waiting, set: { player.bonus: player.bonus + 1 } }
  capture: { for: player, if: with(robot), end: lost }
  next_level:
    for: player
    if: not any(robot)
    do:
      - set: [score: score + bonus, bonus: 0, waiting: false]
      - { if: level >= params.levels, end: win, winner: player }
      - set: { level: level + 1 }
      - { for: heap, erase: heap }
      - jump: random(floor)
      - { repeat: robots_this_level, spawn: robot }

score: score
best: { aim: most score }

keys: { up: U, down: D, left: L, right: R, k: U, j: D, h: L, l: R, y: UL, u: UR, b: DL, n: DR, space: S, t: T, w: W }
