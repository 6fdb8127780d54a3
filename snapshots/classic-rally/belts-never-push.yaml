about: A robot on the floor holds up a queue of three. All are powered down.
rules: classic-rally
grid: |
  BR BR BR . . F1
pieces:
  - { kind: robot, at: [0, 0], facing: north, vars: { announced: true } }
  - { kind: robot, at: [1, 0], facing: north, vars: { announced: true } }
  - { kind: robot, at: [2, 0], facing: north, vars: { announced: true } }
  - { kind: robot, at: [3, 0], facing: north, vars: { announced: true } }
max_turns: 1
moves: []
expect:
  after:
    1:
      robot#0: { at: [0, 0] }
      robot#1: { at: [1, 0] }
      robot#2: { at: [2, 0] }
      robot#3: { at: [3, 0] }
