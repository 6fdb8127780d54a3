about: |
  Pins the rules against this edit.
  phases.come_back[0].do[0].jump: nearest(cell where empty from archive avoiding pit) -> nearest(cell where empty from archive avoiding pit or dock)
rules: classic-rally
grid: |2
    .    .    .    BD   .    .    .      R
    .    .    .    BD   .    .    R+F2   .
    .    .    BR   BR   BR   BD   .      .
    .    .    BU   F1   GR   BD   .      O
    .    .    BU   R    .    BD   .      .
    .    .    BU   BL   BL   BL   BL     BL
    .    O    .    .    .    .    .      .
    .    .    .    .    .    .    GL     .
    .    .    .    .    .    .    .      .
  | D7   D5 | D3   D1   D2   D4 | D6     D8 |
  +----+----+----+----+----+----+------+----+
pieces:
  - kind: robot
    at: [4, 9]
    facing: south
    vars: { announced: true, archive: "[3,9]", damage: 6, flags: 0 }
  - kind: robot
    at: [5, 7]
    facing: north
    vars: { announced: true, archive: "[4,9]", damage: 3, flags: 0 }
  - { kind: robot, at: [4, 7], facing: east }
  - { kind: robot, at: [7, 8], facing: west }
moves:
  - ["-", "-", F1@560 F2@720 F1@550 R@360 R@160, F3@830 B@460 F1@590 R@380 R@220]
