format: 1
name: theseus
about: Reach the way out. The Minotaur takes two steps for each of yours, but always tries sideways first.
board: maze.board

tiles:
  - floor: { symbol: "." }
  - way_out: { symbol: E, look: seagreen flag }
pieces:
  - theseus: { symbol: T, look: steelblue disc, seat: true }
  - minotaur: { symbol: M, look: firebrick square }
needs:
  one Theseus: count(theseus) == 1
  a way out: any(way_out)

terms:
  sideways: toward(cell(theseus.x, y))
  lengthways: toward(cell(x, theseus.y))

actions:
  - step:
      choices: [U: north, D: south, L: west, R: east, S: none]
      legal: can_move(choice)
      move: choice

turn: [act, capture, escape, chase, capture]
phases:
  act: { for: theseus, do: play }
  escape: { for: theseus, if: on(way_out), end: win, winner: theseus }
  chase:
    repeat: 2
    for: minotaur
    move: sideways if sideways != none and can_move(sideways) else lengthways
  capture: { for: theseus, if: with(minotaur), end: caught }

best: { aim: fewest turns, bound: distance(nearest(way_out)) }

keys: { up: U, down: D, left: L, right: R, space: S }
