about: >-
  A robot that a normal belt brings to an express one has missed the express step. It goes two cells in the next
  register.
rules: classic-rally
grid: |
  BR ER ER ER F1
pieces:
  - { kind: robot, at: [0, 0], facing: north, vars: { announced: true } }
max_turns: 2
moves: []
expect:
  after:
    1:
      robot: { at: [1, 0] }
    2:
      robot: { at: [3, 0] }
