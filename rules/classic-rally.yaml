format: 1
name: classic-rally
about: The factory race with a deck of cards, locked registers, express belts, pushers, gears and flags.
board: classic-first-shift

params:
  robots: min(count(dock), 8)
  lives: 3
  max_rounds: 100

grid: { edge: pit }
vars: { wrecks: 0 } # places given out in the queue of robots that are to return

tiles:
  - floor: { symbol: "." }
  - pit: { symbol: O, look: black square, entering: destroy }
  - belt: { symbol: "B{dir}", look: goldenrod arrow, entering: follow_curve }
  - express: { symbol: "E{dir}", look: steelblue chevrons, entering: follow_curve }
  - gear_right: { symbol: GR, look: seagreen clockwise, mirror: gear_left }
  - gear_left: { symbol: GL, look: firebrick anticlockwise }
  - repair: { symbol: R, look: teal plus }
  - dock: { symbol: "D{number}", look: slategrey ring }
  - pusher: { symbol: "P{dir}{digits}", look: darkorange bar } # the digits are its registers
  - laser: { symbol: "L{dir}{number}", look: crimson triangle } # the number is its beams
  - flag: { symbol: "F{number}", look: royalblue flag }
pieces:
  - robot:
      look: triangle
      seat: true
      count: params.robots
      place: random(dock where number == count(robot) + 1)
      facing: north
      solid: true
      pushes: unlimited
      vars:
        lives: { start: params.lives, min: 0 }
        damage: { start: 0, min: 0, max: 10 }
        flags: 0
        archive: at
        announced: false
        powered_down: false
        place_in_queue: 0
        returned: false
needs:
  at most 8 robots: params.robots <= 8 and count(robot) <= 8
  a dock for each robot: any(robot) or params.robots <= count(dock)
  at least 1 life: params.lives >= 1
  docks numbered from 1 without a gap: every(dock is number == 1 or any(dock where number == outer.number - 1))
  a different number on each dock: every(dock is count(dock where number == outer.number) == 1)
  a flag: any(flag)
  flags numbered from 1 without a gap: every(flag is number == 1 or any(flag where number == outer.number - 1))
  lasers of at most 3 beams: every(laser is number <= 3)
  one belt to a cell: not any(belt where on(express))
  one gear to a cell: not any(gear_right where on(gear_left))
  its docks and flags to lie clear of pits: not any(pit where on(dock or flag))
  its robots to stand clear of pits: not any(robot where on(pit))

terms:
  on_board: at != none
  belt_dir: express.dir if on(express) else belt.dir
  next_flag: nearest(flag where number == flags + 1)

decision:
  if: on_board
  registers: 5
  deck:
    - U: { from: 10, to: 60, by: 10 }
    - L: { from: 70, to: 410, by: 20 }
    - R: { from: 80, to: 420, by: 20 }
    - B: { from: 430, to: 480, by: 10 }
    - F1: { from: 490, to: 660, by: 10 }
    - F2: { from: 670, to: 780, by: 10 }
    - F3: { from: 790, to: 840, by: 10 }
  hand: 0 if powered_down else 9 - damage
  locked: damage - 4
  ask:
    - facing:
        if: returned
        choices: [same: none, north: north, east: east, south: south, west: west]
        do: [{ face: choice }, { set: { returned: false } }]
    - power_down:
        if: not powered_down
        choices: ["no": false, "yes": true]
        set: { announced: choice }
actions:
  - F1: { move: forward }
  - F2: { move: forward, steps: 2 }
  - F3: { move: forward, steps: 3 }
  - B: { move: backward }
  - L: { face: left }
  - R: { face: right }
  - U: { face: backward }

round_start: [power]
turn: [act, express_belts, belts, pushers, gears, lasers, fire, wreck, flags, finish]
round_end: [repairs, come_back, round_limit]
phases:
  power:
    for: robot where on_board
    set: [powered_down: announced, announced: false, damage: 0 if announced else damage]
  act:
    for: robot
    order: highest priority
    if: on_board
    do: { if: powered_down, note: is powered down, else: play }
  express_belts:
    for: robot where on(express)
    move: express.dir
    cause: carried
    together: { contest: stay, swap: stay }
  belts:
    for: robot where on(belt or express)
    move: belt_dir
    cause: carried
    together: { contest: stay, swap: stay }
  pushers:
    for: pusher where has_digit(number, register)
    do: { for: robot where at == pusher, move: pusher.dir, cause: pushed }
  gears:
    for: robot where on(gear_right or gear_left)
    face: right if on(gear_right) else left
  lasers:
    for: laser
    beam: laser.dir
    from: laser
    hit: { set: { damage: damage + laser.number } }
  fire:
    for: robot where on_board and not powered_down
    beam: forward
    hit: { set: { damage: damage + 1 } }
  wreck: { for: robot where on_board and damage == 10, do: destroy } # only now, so that all beams are one volley
  flags:
    for: robot where on(flag or repair)
    do:
      - set: { archive: at }
      - { if: flag.number == flags + 1, set: { flags: flags + 1 } }
  finish:
    - { for: robot where flags == max(number of flag), end: win, winner: robot }
    - { if: every(robot is lives == 0), end: all destroyed }
  repairs: { for: robot where on(flag or repair), set: { damage: damage - 1 } }
  come_back:
    - for: robot where not on_board and lives > 0
      order: lowest place_in_queue
      do:
        - jump: nearest(cell where empty from archive avoiding pit)
        - { if: on_board, set: [damage: 2, place_in_queue: 0, returned: true] }
    # One that found no room keeps its place in the queue.
    - { if: every(robot is on_board or lives == 0), set: { wrecks: 0 } }
  round_limit: { if: round >= params.max_rounds, end: round limit }

procedures:
  destroy:
    - lift
    - set: [lives: lives - 1, wrecks: wrecks + 1, place_in_queue: wrecks + 1]
  # A belt is a curve to whatever another belt brings in from its side.
  follow_curve:
    if: cause == carried and dir != rotate(heading, 2)
    face: rotate(facing, angle(heading, dir))

score: flags
best:
  aim: fewest turns
  estimate: 1000 * flags + 150 * lives - 6 * damage - 10 * (archive if not on_board else at).distance(next_flag avoiding pit)

keys: { "1": F1, "2": F2, "3": F3, up: F1, down: B, left: L, right: R, u: U }
