format: 1
name: vault
about: Fetch the key, open the door and take the gold. Guards follow you, hounds twice as fast, and heaps crush both.
board: cellar.board

tiles:
  - floor: { symbol: "." }
  - wall: { symbol: "#", look: grey square, blocks: true }
  - key:
      symbol: K
      look: goldenrod cross
      entering: { if: is(thief), do: [{ erase: key }, { set: { keys: keys + 1 } }] }
  - door:
      symbol: D
      look: sienna square
      blocks: not (is(thief) and keys > 0)
      entering: [{ erase: door }, { set: { thief.keys: thief.keys - 1 } }]
  - gold:
      symbol: $
      look: gold star
      entering: { if: is(thief), end: win, winner: thief }
pieces:
  - thief: { symbol: "@", look: green disc, seat: true, solid: true, pushes: 1, vars: { keys: 0, crushed: 0 } }
  - guard: { symbol: G, look: steelblue square }
  - hound: { symbol: H, look: firebrick triangle }
  - heap: { symbol: "*", look: grey cross, solid: true }
needs:
  one thief: count(thief) == 1
  some gold: any(gold)

actions:
  - step:
      choices: [U: north, D: south, L: west, R: east, S: none]
      legal: can_move(choice)
      move: choice

turn: [act, collide, chase, collide, sprint, collide]
phases:
  act: { for: thief, do: play }
  chase: { for: guard or hound, move: toward(thief) }
  sprint: { for: hound, move: toward(thief) }
  collide:
    - { for: thief, if: with(guard or hound), end: caught }
    - { for: guard or hound where with(guard or hound), spawn: heap, at: at }
    - for: guard or hound where with(heap)
      do: [remove, { set: { thief.crushed: thief.crushed + 1 } }]

score: crushed
best: { aim: fewest turns, bound: distance(nearest(gold)) }

keys: { up: U, down: D, left: L, right: R, space: S }
