about: >-
  Each robot falls, returns, and chooses a facing with its next program. Their beams go nowhere, since walls part
  them.
rules: classic-rally
grid: |
  D1 | D2 | D3 | D4 | D5 F1
max_turns: 6
moves:
  - [F1@490 L@70 R@80 L@90 R@100, F1@500 L@110 R@120 L@130 R@140, F1@510 L@150 R@160 L@170 R@180, F1@520 L@190 R@200 L@210 R@220, F1@530 L@230 R@240 L@250 R@260]
  - [facing=north U@10 L@70 R@80 L@90 R@100, facing=east U@20 L@110 R@120 L@130 R@140, facing=south U@30 L@150 R@160 L@170 R@180, facing=west U@40 L@190 R@200 L@210 R@220, facing=same U@50 L@230 R@240 L@250 R@260]
expect:
  after:
    6:
      robot#0: { facing: south }
      robot#1: { facing: west }
      robot#2: { facing: north }
      robot#3: { facing: east }
      robot#4: { facing: south }
