format: 1
name: robots
about: Lure the robots into each other before they catch you.

params: { width: 20, height: 13, robots: 5, jumps: 3 }
grid: { width: params.width, height: params.height, edge: clamp }

tiles:
  - floor: { symbol: "." }
  - wreck: { symbol: "#", look: slategrey cross }
pieces:
  - player: { symbol: "@", look: seagreen disc, seat: true, count: 1, vars: { jumps: params.jumps, score: 0 } }
  - robot: { symbol: X, look: crimson square, count: params.robots }
needs:
  at most one player: count(player) <= 1

terms:
  landing: cell(grid.width - 1 - x, grid.height - 1 - y)
  points_per_robot: jumps + 1

decision: { default: S }
actions:
  - step:
      choices: [U: north, D: south, L: west, R: east, UL: northwest, UR: northeast, DL: southwest, DR: southeast]
      move: choice
  - S: {}
  - T:
      if: jumps > 0
      do:
        - set: { jumps: jumps - 1 }
        - jump: landing
      else: { note: has no jump left }

turn: [act, hit, chase, capture, crash, sweep, finish]
phases:
  act: { for: player, do: play }
  hit: { for: player, if: on(wreck) or with(robot), end: lost by hit }
  chase: { for: robot, move: toward(player) }
  capture: { for: player, if: with(robot), end: lost by capture }
  crash: { for: robot where with(robot), paint: wreck }
  sweep:
    for: robot where on(wreck)
    do:
      - remove
      - set: { player.score: player.score + player.points_per_robot }
  finish: { if: not any(robot), end: win, winner: player }

score: score
best: { aim: most score, bound: score + count(robot) * points_per_robot }

keys: { up: U, down: D, left: L, right: R, k: U, j: D, h: L, l: R, y: UL, u: UR, b: DL, n: DR, space: S, t: T }

# How the Robots autoplay challenge calls a bot, and reads its reply.
lua:
  call: decision
  arguments: [board, jumps]
  exactly: [T]
  spelling: [[U, D], [L, R]]
  otherwise: S
  reserved: [field, rows, cols, bots, jumps, userX, userY, sgn, randPos, userMove, robotsMove, initField, gameLoop]
