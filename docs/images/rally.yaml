# The game in rally.svg.
rules: cogo-rally
board: cogo-sample
seed: 2
set: { robots: 2 }
moves:
  - [L@95 F2@18 R@29 F3@96 F3@75, L@44 F3@16 F2@29 R@5 F2@34]
  - [F2@11 F2@66 L@2 F2@46 R@83, F1@28 F3@2 R@59 F2@22 F2@2]
  - [F2@8 F1@73 F3@29 R@13 F2@35, F1@99 R@7 B@77 B@47 F3@26]
  - [F2@76 F1@7 R@51 B@27 B@78, L@87 F2@2 F2@92 F1@88 R@36]
  - [F3@30 L@49 F2@82 F2@37 F1@45, F2@1 S@11 S@92 S@59 S@67]
