- id: cropped
  strokes: &cropped
    - &fringe hair half 0,46 16,48 27,58 30,78 25,80 22,68 12,64 0,66
- {id: unknown, strokes: *cropped}
- id: loose
  strokes: ["hair pair M0,45 18,47 31,58 37,82 44,122 36,118 32,126 27,100 25,72 12,66 0,58Z", "ink pair pen1 M30,72 36,110"]
- id: plaits
  strokes:
    - hair pair M39,140H45L49,155 42,152 36,155Z M41,126 48,132 42,142 35,133Z M39,114 47,120 41,131 33,121Z M37,102 45,108 39,119 31,109Z M35,90 43,96 37,107 29,97Z M32,74 41,84 35,95 27,85Z
    - trim pair M38,139H46V143H38Z
    - &parted hair pair M0,45 18,47 29,58 33,80 26,80 22,69 10,65 0,58Z
- id: buns
  strokes: [*parted, "hair pair disc 36,86,12", "ink pair pen1 M36,86a2,2 0 0 1 4,0a5,5 0 0 1 -10,0a7,7 0 0 1 14,-1"]
- id: shaved
  crown: ["gleam flat M-16,60 -8,54 -2,54 -12,63Z"]
- id: topknot
  strokes: [*fringe]
  crown: ["hair half 0,24 9,27 12,36 5,47", "trim M-7,42H7V48H-7Z", "ink pair pen1 M4,29 3,40"]
- id: crest
  crown: ["hair half 0,16 4,30 10,22 9,38 14,34 7,62 0,68", "ink pen1 M0,34V60"]
