about: >-
  The robot that a board laser finishes off still fires in that volley, and still stops the beam that another robot
  fires.
rules: classic-rally
grid: |
  F1 .   .
  .  LU1 .
pieces:
  - { kind: robot, at: [0, 1], facing: west }
  - { kind: robot, at: [1, 1], facing: south, vars: { damage: 9 } }
  - { kind: robot, at: [2, 1], facing: north, vars: { announced: true } }
  - { kind: robot, at: [1, 0], facing: north, vars: { announced: true } }
max_turns: 1
moves:
  - [U@10 L@70 R@80 L@90 R@100, U@20 L@110 R@120 L@130 R@140, "-", "-"]
expect:
  after:
    1:
      robot#1: { at: none, lives: 2 }
      robot#2: { damage: 0 }
      robot#3: { damage: 1 }
