format: 1
name: ricochet
about: Robots slide until something stops them. Bring the red one to rest on the target.
board: hall.board

tiles:
  - floor: { symbol: "." }
  - pillar: { symbol: "#", look: grey square, blocks: true }
  - target: { symbol: X, look: red star }
pieces:
  - red: { symbol: R, look: red disc, solid: true }
  - blue: { symbol: B, look: royalblue square, solid: true }
  - yellow: { symbol: "Y", look: goldenrod triangle, solid: true }
  - player: { seat: true, count: 1, place: none }
needs:
  one red robot: count(red) == 1
  a target: any(target)

actions:
  - slide:
      choices: [U: north, D: south, L: west, R: east]
      pick: red or blue or yellow
      legal: can_move(choice)
      move: choice
      steps: unlimited

turn: [act, finish]
phases:
  act: { for: player, do: play }
  finish: { if: red.on(target), end: win, winner: player }

keys: { up: U, down: D, left: L, right: R }
