about: A loop with a robot on every cell advances together.
rules: cogo-rally
grid: |
  CR CD S
  CU CL 1
set: { registers: 1 }
pieces:
  - { kind: robot, at: [0, 0], facing: north }
  - { kind: robot, at: [1, 0], facing: east }
  - { kind: robot, at: [1, 1], facing: south }
  - { kind: robot, at: [0, 1], facing: west }
moves:
  - [S, S, S, S]
expect:
  after:
    1:
      robot#0: { at: [1, 0] }
      robot#1: { at: [1, 1] }
      robot#2: { at: [0, 1] }
      robot#3: { at: [0, 0] }
