format: 1
name: go
about: Surround more of the board than your rival. Scored by area.

params: { size: 9, komi: 7, first: 0 }
grid: { width: params.size, height: params.size }
seats: 2

tiles:
  point: { symbol: ".", look: "#e3c27f" }
pieces:
  stone: { sides: [{ symbol: X, look: "#22252a" }, { symbol: O, look: white }], look: disc }

vars: { passes: 0 }

terms:
  has_liberty: any(cell linked to at until owner != outer.owner where empty)
  # Of a seat: the empty cells whose region touches its stones, and no others.
  territory: >
    count(cell where empty
    and not any(stone linked to at until not empty where owner != outer.outer)
    and any(stone linked to at until not empty))
  area: count(stone where owner == outer) + territory + (params.komi if seat == 1 else 0)

decision: { turns: { first: params.first } }
actions:
  - put:
      pick: cell where empty
      do:
        - { spawn: stone, at: at }
        - for: stone beside at where owner == rival and not has_liberty
          do: { for: stone linked to at while owner == rival, do: remove }
        - { set: { passes: 0 } }
      leaves:
        - has_liberty
        - repeats(2) == 0 # a ko is not retaken at once
  - pass: { set: { passes: passes + 1 } }

turn: [play, finish]
phases:
  finish:
    if: passes == 2
    end: win
    winner: seat(0) if seat(0).area > seat(1).area else seat(1)

score: area

keys: { space: put, p: pass }
