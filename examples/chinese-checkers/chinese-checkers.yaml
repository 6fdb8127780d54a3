format: 1
name: chinese-checkers
about: For three. Step and hop your marbles across the star, and be the first to fill the far point.
board: small.board # star.board has the full size

grid: { neighbours: hex }
seats: 3
decision: { turns: true }

tiles:
  - hole: { symbol: ".", look: wheat }
  - rim: { symbol: "#", look: white square, blocks: true }
  # Goal 1 is for the first seat, and so on.
  - goal: { symbol: "{number}", look: tan ring }

pieces:
  marble:
    sides: [{ symbol: R, look: crimson }, { symbol: G, look: seagreen }, { symbol: B, look: royalblue }]
    look: disc
    vars: { hopping: false }

terms:
  mine: owner == mover
  free: empty and not on(rim)
  mid_move: any(marble where hopping)
  my_goal: number == mover.seat + 1

actions:
  - step:
      pick: marble where mine
      to: cell beside at where free
      legal: not mid_move
      jump: to
  # A hop goes over one marble of any colour, which stays. The same marble may hop on.
  - hop:
      pick: marble where mine and (hopping or not mid_move)
      to: cell along direction while near(outer, 2) where free and distance(outer) == 2
      legal: not (at + toward(to)).empty
      do: [{ jump: to }, { set: { hopping: true } }, again]
  - stop:
      legal: mid_move or not can(step or hop)
      for: marble where hopping
      set: { hopping: false }

turn: [act, finish]
phases:
  act: play
  # So that nobody can block a point for ever, it need only be full, with one of your marbles in it.
  finish:
    if:
      - not mid_move
      - every(goal where my_goal is not empty)
      - any(goal where my_goal and mine)
    end: win
    winner: mover

best:
  estimate: 0 - sum(max(distance(outer) of goal where number == outer.owner.seat + 1) of marble where owner == outer)

keys: { s: step, h: hop, x: stop }
