format: 1
name: "2048"
about: Slide the tiles, and merge equal ones until you have a 2048.

params: { goal: 2048 }
grid: { width: 4, height: 4 }
seats: 1

tiles:
  space: { symbol: "." }
pieces:
  tile: { symbol: "{value}", look: square, solid: true, vars: { merged: false } }

vars: { points: 0 }

terms:
  has_twin_ahead: any(tile at at + choice where number == outer.number and not merged)

actions:
  slide:
    choices: [U: north, D: south, L: west, R: east]
    legal: any(tile where can_move(choice) or has_twin_ahead)
    for: tile
    order: lowest count(cell along choice) # from the front
    do:
      - { move: choice, steps: count(cell along choice while empty) }
      - if: has_twin_ahead
        do:
          - for: tile at at + choice
            set: [number: 2 * number, merged: true, points: points + 2 * number]
          - remove

setup: { if: not any(tile), do: [appear, appear] }
turn: [play, settle, appear, finish]
phases:
  settle: { for: tile, set: { merged: false } }
  appear:
    spawn: tile
    number: 4 if random(1, 10) == 1 else 2
  finish:
    - { if: any(tile where number >= params.goal), end: win, winner: mover }
    - { if: stuck, end: stuck }

score: points

keys: { up: U, down: D, left: L, right: R, k: U, j: D, h: L, l: R }
