format: 1
name: cogo-rally
about: Program your robot a round ahead, and race it to each checkpoint in order.
board: cogo-sample

params:
  robots: count(start)
  lives: 6
  registers: 5
  laser_damage: 1
  laser_range: unlimited
  max_rounds: 100

grid: { edge: hole }
tiles:
  - floor: { symbol: "0" }
  - wall: { symbol: W, look: slategrey square, blocks: true }
  - hole: { symbol: H, look: black disc, shared: true, entering: fall }
  - start: { symbol: S, look: seagreen ring }
  - belt: { symbol: "C{dir}", look: goldenrod arrow }
  - gun: { symbol: "L{dir}", look: crimson triangle, blocks: cause == pushed }
  - checkpoint: { symbol: "{number}", look: royalblue flag }
pieces:
  - robot:
      look: triangle
      seat: true
      count: params.robots
      place: random(start where empty)
      facing: north
      solid: true
      pushes: unlimited
      vars:
        lives: { start: params.lives, min: 0, max: params.lives }
        checkpoints: 0
        sprints: 1
        home: at
        sitting_out: false
needs:
  a start: any(start)
  a start for each robot: params.robots <= count(start)
  a checkpoint: any(checkpoint)
  checkpoints numbered from 1 without a gap:
    every(checkpoint is number == 1 or any(checkpoint where number == outer.number - 1))
  its robots to stand clear of walls and holes: not any(robot where on(wall or hole))

terms:
  next_checkpoint: nearest(checkpoint where number == checkpoints + 1)

decision: { registers: params.registers, deal: { min: 1, max: 100 }, default: S }
actions:
  - F1: { move: forward }
  - F2: { move: forward, steps: 2 }
  - F3:
      if: sprints > 0
      do:
        - set: { sprints: 0 }
        - { move: forward, steps: 3 }
      else: { note: has no sprint left }
  - B: { move: backward }
  - R: { face: right }
  - L: { face: left }
  - U: { face: backward }
  - S: { set: { lives: lives + 1 } }

turn: [act, lasers, knockouts, belts, checkpoints, finish, fire, knockouts]
round_end: [rejoin, round_limit]
phases:
  act:
    for: robot
    order: highest priority
    if: not sitting_out
    do: play
    else: { note: is sitting out }
  lasers:
    for: gun
    beam: gun.dir
    from: gun
    range: params.laser_range
    hit: { set: { lives: lives - params.laser_damage } }
  belts:
    for: robot where on(belt)
    move: belt.dir
    cause: carried
    together: { contest: stay, swap: stay }
  checkpoints:
    for: robot where on(checkpoint) and checkpoint.number == checkpoints + 1
    set: [checkpoints: checkpoints + 1, lives: params.lives, sprints: 1, home: at]
  finish: { for: robot where checkpoints == max(number of checkpoint), end: win, winner: robot }
  fire:
    for: robot where not sitting_out
    beam: forward
    hit: { set: { lives: lives - 1 } }
  knockouts:
    if: any(robot where lives == 0)
    do:
      - { for: robot where lives == 0, do: lift } # all leave the board before any returns
      - for: robot where lives == 0
        do:
          - go_home
          - set: [lives: (params.lives + 1) / 2, sitting_out: true]
      - { if: every(robot is sitting_out), end: all destroyed }
  rejoin: { for: robot where sitting_out, set: { sitting_out: false } }
  round_limit: { if: round >= params.max_rounds, end: round limit }

procedures:
  fall:
    - set: { lives: lives - lives / 2 }
    - go_home
  go_home: { jump: nearest(cell where empty from home avoiding wall or hole) }

score: checkpoints
best:
  aim: fewest turns
  estimate: 1000 * checkpoints - 10 * distance(next_checkpoint avoiding wall or hole) + lives

keys: { "1": F1, "2": F2, "3": F3, up: F1, down: B, left: L, right: R, u: U, space: S }
