format: 1
name: sokoban
about: Push every box onto a goal.
board: sokoban-steps

grid: { edge: block, ragged: true }

tiles:
  - floor: { symbol: [" ", "-", "_"] }
  - wall: { symbol: "#", look: slategrey square, blocks: true }
  - goal: { symbol: ".", look: goldenrod ring }
pieces:
  - player: { symbol: "@", look: seagreen disc, seat: true, solid: true, pushes: 1 }
  - box: { symbol: "$", look: sienna square, solid: true }
legend:
  "*": [box, goal]
  "+": [player, goal]
needs:
  one player: count(player) == 1
  a box: any(box)
  a goal for each box: count(goal) >= count(box)

actions:
  - step:
      choices: [U: north, D: south, L: west, R: east]
      legal: can_move(choice)
      move: choice

turn: [act, finish]
phases:
  act: { for: player, do: play }
  finish: { if: every(box is on(goal)), end: win, winner: player }

score: count(box where on(goal))
best: { aim: fewest turns, bound: sum(distance(nearest(goal)) of box) }

keys: { up: U, down: D, left: L, right: R, k: U, j: D, h: L, l: R }
