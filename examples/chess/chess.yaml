format: 1
name: chess
about: Checkmate your rival's king.
board: start.board

# White is seat 0, plays up the board and is written in capitals.
# A move is the piece's letter and two cells, as in N[6,7][5,5].
params:
  first: 0 # The seat that starts
  patience: 50 # Moves each without a capture or a pawn's move that make a draw

grid: { neighbours: 8 }
seats: 2
decision: { turns: { first: params.first } }

tiles:
  floor: { symbol: ".", look: burlywood }

pieces:
  - king:
      sides: [{ symbol: K, look: white }, { symbol: k, look: black }]
      look: plus
  - queen:
      sides: [{ symbol: Q, look: white }, { symbol: q, look: black }]
      look: star
  - rook:
      sides: [{ symbol: R, look: white }, { symbol: r, look: black }]
      look: square
      # A rook that is drawn in its corner, with its king at home, has not moved.
      vars:
        may_castle: rank == 1 and (x == 0 or x == grid.width - 1) and any(king at cell(grid.width / 2, y) where owner == outer.owner)
  - bishop:
      sides: [{ symbol: B, look: white }, { symbol: b, look: black }]
      look: diamond
  - knight:
      sides: [{ symbol: N, look: white }, { symbol: n, look: black }]
      look: flag
  - pawn:
      sides: [{ symbol: P, look: white }, { symbol: p, look: black }]
      look: disc
      vars: { passing: false } # Whether it may be taken en passant

vars:
  quiet: 0 # Turns since a capture or a pawn's move

needs:
  at most one king a side: every(seat is count(king where owner == outer) <= 1)

terms:
  mine: owner == mover
  theirs: owner == rival
  ahead: north if mover == seat(0) else south
  rank: grid.height - y if owner == seat(0) else y + 1
  knights_leap: abs((x - outer.x) * (y - outer.y)) == 2
  attacked: >-
    any(rook or queen along orthogonal until not empty where theirs)
    or any(bishop or queen along diagonal until not empty where theirs)
    or any(knight where theirs and knights_leap)
    or any(pawn beside at where theirs and x != outer.x and y == (outer.at + ahead).y)
    or any(king beside at where theirs)
  in_check: any(king where mine and attacked)
  one_step: to == at + ahead and to.empty
  two_steps: rank == 2 and to == at + 2 * ahead and (at + ahead).empty and to.empty
  aslant: to.y == (at + ahead).y and abs(to.x - x) == 1
  pawn_takes: aslant and to.theirs
  last_rank: to + ahead == none

actions:
  - P:
      pick: pawn where mine
      to: cell along ahead or diagonal while near(outer, 2)
      legal: [one_step or two_steps or pawn_takes, not last_rank]
      leaves: not in_check
      do: [{ if: two_steps, set: { passing: true } }, advance]
  - N:
      pick: knight where mine
      to: cell where knights_leap and not mine
      leaves: not in_check
      do: go
  - B:
      pick: bishop where mine
      to: cell along diagonal until not empty where not mine
      leaves: not in_check
      do: go
  - R:
      pick: rook where mine
      to: cell along orthogonal until not empty where not mine
      leaves: not in_check
      do: [go, { set: { may_castle: false } }]
  - Q:
      pick: queen where mine
      to: cell along direction until not empty where not mine
      leaves: not in_check
      do: go
  - K:
      pick: king where mine
      to: cell beside at where not mine
      leaves: not in_check
      do: [go, give_up_castling]
  # The king goes two cells toward a rook, which hops over it. Neither has moved, nothing
  # stands between them, and the king is not in check before, on the way or after.
  - castle:
      choices: [castle_short: east, castle_long: west]
      pick: king where mine
      legal:
        - any(rook along choice until not empty where mine and may_castle)
        - (at + 2 * choice).empty
        - not attacked
        - not (at + choice).attacked
      leaves: not in_check
      do:
        - { for: rook along choice until not empty, jump: outer.at + choice }
        - jump: at + 2 * choice
        - give_up_castling
  - en_passant:
      pick: pawn where mine
      to: cell beside at where empty and any(pawn at at - ahead where theirs and passing)
      legal: aslant
      leaves: not in_check
      do: [{ for: pawn at to - ahead, do: remove }, advance]
  - promote:
      choices: [to_queen: 1, to_rook: 2, to_bishop: 3, to_knight: 4]
      pick: pawn where mine
      to: cell beside at
      legal: [last_rank, one_step or pawn_takes]
      leaves: not in_check
      do:
        - advance
        - remove
        - { if: choice == 1, spawn: queen, at: to }
        - { if: choice == 2, spawn: rook, at: to }
        - { if: choice == 3, spawn: bishop, at: to }
        - { if: choice == 4, spawn: knight, at: to }

procedures:
  go:
    - { for: piece at to, do: [remove, { set: { quiet: 0 } }] }
    - jump: to
  advance: [go, { set: { quiet: 0 } }]
  give_up_castling: { for: rook where mine, set: { may_castle: false } }

round_start: [mate, draws]
turn: [clock, act, lapse]
phases:
  clock: { set: { quiet: quiet + 1 } }
  act: play
  # The right to take en passant lasts one turn. It goes at once if it cannot be
  # used, so that it does not tell two positions apart that are the same.
  lapse: { for: pawn where passing, if: theirs or not rival.can(en_passant), set: { passing: false } }
  mate:
    if: stuck
    do: { if: in_check, end: checkmate, winner: rival, else: { end: stalemate } }
  # These two draws need not be claimed.
  draws:
    - { if: quiet >= 2 * params.patience, end: draw by the fifty-move rule }
    - { if: repeats() >= 2, end: draw by repetition }

score: sum(9 if is(queen) else 5 if is(rook) else 1 if is(pawn) else 0 if is(king) else 3 of piece where owner == outer)

keys: { p: P, n: N, b: B, r: R, q: Q, k: K, s: castle_short, l: castle_long, e: en_passant, "1": to_queen, "2": to_rook, "3": to_bishop, "4": to_knight }
