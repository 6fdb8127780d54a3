format: 1
name: ghosts
about: Also known as Geister. Only you know which of your ghosts are good and which are evil.
board: castle.board

# Seat 0 starts at the bottom. First each seat secretly chooses the half of its ghosts that
# are good. The rest are evil. A ghost that is taken is shown, and counted in what its seat has lost.
seats:
  count: 2
  vars: { good_lost: 0, evil_lost: 0 }
decision: { turns: true }

tiles:
  - floor: { symbol: ".", look: lavender }
  - door: { symbol: D, look: goldenrod ring }

pieces:
  ghost:
    sides: [{ symbol: X, look: white }, { symbol: O, look: slategrey }]
    look: triangle
    vars:
      good: { start: false, hidden: owner != viewer }

vars:
  quota: 0 # Good ghosts a side
  chosen: 0

needs:
  a ghost on each side: every(seat is any(ghost where owner == outer))

terms:
  mine: owner == mover
  choosing: chosen < 2 * quota
  far_row: y == (0 if owner == seat(0) else grid.height - 1)

actions:
  - bless:
      pick: ghost where mine and not good
      legal: choosing
      set: [good: true, chosen: chosen + 1]
  - step:
      pick: ghost where mine
      to: cell beside at where not mine
      legal: not choosing
      do: [{ for: ghost at to, do: capture }, { jump: to }]
  - escape:
      pick: ghost where mine and good and on(door) and far_row
      legal: not choosing
      do: [remove, { end: escape, winner: mover }]

procedures:
  capture:
    - if: good
      set: { owner.good_lost: owner.good_lost + 1 }
      else: { set: { owner.evil_lost: owner.evil_lost + 1 } }
    - remove

setup: { set: { quota: (min(count(ghost where owner == outer) of seat) + 1) / 2 } }
turn: [act, finish]
phases:
  act: play
  finish:
    - { if: rival.good_lost == quota, end: all good ghosts taken, winner: mover }
    - { if: rival.evil_lost > 0 and not any(ghost where owner == rival and not good), end: all evil ghosts taken, winner: rival }

clues:
  - choosing or every(seat is good_lost + count(ghost where owner == outer and good) == quota)

keys: { b: bless, s: step, e: escape }
