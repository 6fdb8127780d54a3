about: |
  Pins the rules against this edit.
  phases.come_back[0].do[0].for: cell where empty and near(archive) and not on(pit) -> cell where empty and near(archive) and not on(pit or belt)
rules: classic-rally-2005
grid: |
  +-------+    +----+                 +----+                      +----+    +------+
  | R       .    .    .    .     .      EU   ED   .       .    .    .    .    R    |
    .       BR   BR   BD   .     .      EU   ED   .       .    BD   BL   BL   .
               +----+                                             +----+
  | .       BU   F2   BD   .     GR     EU   ED   GL      .    BD   F3   BU   .    |
    .       BU   BL   BL   .     .      EU   ED   .       .    BR   BR   BU   .
    .       .    .    .  | LR2   .      EU   ED   .       .  | .    .    .    .
  +-------+                    +------+         +-------+                   +------+
    LD1     .    O    .    .     PD24   EU   ED   PD135   .    .    O    .    LD1
    .       BR   BR   BR   BR    BR     EU   ER   ER      ER   ER   ER   ED   .
    .       .    .    .    .     .      .    .    .       .    .    .    ED   .
                                      +----+----+
    .       GL   .    O    .     .      F1   R    .       .    O    .    ED   .
  +-------+                                                                 +------+
    .       .    .    .    .     .      .    .    .       .    .    GR   EL   .
  | PR135   .    EU   EL   EL    EL     EL   EL   BL      BL   .    .    .    PL24 |
    .     | F4   .    .    O     .      .    .    .       BU   .  | .    .    LL3  |
          +----+
    .       .    .    .    .     .      .    .    .       BU   .    .    .    .
    .     | D7   .    D5 | D3    .      D1 | D2   .       D4 | D6   .    D8 | .
          +----+    +----+-----+      +----+----+       +----+----+    +----+
pieces:
  - { kind: robot, at: null, facing: west, vars: { archive: "[9,13]" } }
  - { kind: robot, at: [9, 13], facing: south }
moves:
  - ["-", R@220 L@270 F1@540 U@30 L@230]
