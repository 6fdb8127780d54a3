format: 1
name: sheepdog
about: Drive the sheep into the pen before night falls.
board: meadow.board

params: { daylight: 20 }
vars: { penned: 0 }

tiles:
  - grass: { symbol: "." }
  - tree: { symbol: T, look: forestgreen triangle, blocks: true }
  - pen: { symbol: P, look: sienna ring }
pieces:
  - dog: { symbol: D, look: darkorange disc, seat: true, solid: true }
  - sheep: { symbol: S, look: silver disc, solid: true }
needs:
  one dog: count(dog) == 1
  a pen: any(pen)

actions:
  - walk:
      choices: [U: north, D: south, L: west, R: east]
      legal: can_move(choice)
      move: choice

turn: [act, flee, gather, finish]
phases:
  act: { for: dog, do: play }
  flee:
    for: sheep where near(dog)
    move: rotate(toward(dog), 2)
  gather:
    for: sheep where on(pen)
    do:
      - remove
      - set: { penned: penned + 1 }
  finish:
    - { if: not any(sheep), end: win, winner: dog }
    - { if: turn == params.daylight, end: nightfall }

score: penned
best: { aim: fewest turns }

keys: { up: U, down: D, left: L, right: R }
