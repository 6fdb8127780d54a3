# As fused-paths.yaml, for the short cuts that need sides, or an edge that does not wrap.
name: fused-walks
grid: { width: 6, height: 5, neighbours: 8 }
seats: 2
vars: { runs: 0, lines: 0, groups: 0, hits: 0 }

tiles:
  - floor: { symbol: "." }
  - wall: { symbol: "#", blocks: true }
  - gate: { symbol: "G{dir}", blocks: heading != dir }
  - fog: { symbol: f, blocks: cause == beam }
  - lamp: { symbol: "L{dir}" }
pieces:
  - stone: { sides: [{ symbol: X }, { symbol: O }] }
  - king: { sides: [{ symbol: K }, { symbol: Q }] }
  - hound: { symbol: H, count: 2, solid: true }
  - hare: { symbol: h, count: 1 }

decision: { turns: true }
actions:
  - put:
      pick: cell where not any(stone at at)
      do:
        - { spawn: stone, at: at }
        - set:
            runs: >
              count(cell along orthogonal while empty) + 10 * count(cell along diagonal while owner != rival)
              + 100 * count(cell along east until empty) + 1000 * count(cell along south while not empty and x > 0)
            lines: >
              max(count(cell along direction or -direction while owner == mover) of direction)
              + 10 * max(count(cell along direction or -direction while not empty) of north or south or northeast)
              + 100 * max(count(cell along direction or rotate(direction, 1) while empty) of orthogonal)
              + 1000 * max(count(cell along direction or -direction while owner == (at + direction).owner) of diagonal)
            groups: >
              count(cell linked to at while owner == mover or empty) + 100 * count(cell linked to at until empty or y == 0)
  - slide:
      pick: stone or king where owner == mover
      to: cell along orthogonal until owner == rival or on(wall) where empty
      jump: to

turn:
  - play
  - { for: hound, move: toward(hare) }
  - { for: stone, move: toward(hare), if: turn % 7 == 0 }
  - { for: hare, jump: random(floor where empty) }
  - { for: lamp, beam: lamp.dir, from: lamp, range: 3, hit: { set: { hits: hits + 1 } } }
  - { for: lamp, beam: lamp.dir, pierce: true, hit: { set: { hits: hits + x } } }
  - { for: hare, beam: east, hit: { paint: fog } }
  - { for: fog, if: "random(1, 2) == 1", erase: fog }
score: hits
