# `jewel` is the colour of the ornament's material.
- id: unknown
  strokes: ["jewel half 0,120 7,128 0,136"]
- id: beads
  strokes: ["jewel pair disc 17,118,4 17,126,4 17,134,4", "jewel disc 0,123,4 0,131,4"]
- id: clasp
  strokes: ["jewel half 0,121 14,119 12,134 0,136", "ink pen1 M0,124 5,128 0,133 -5,128Z"]
- id: brooches
  strokes: ["jewel pair disc 46,122,9", "ink pair pen1 M46,117 51,122 46,127 41,122Z"]
- id: earrings
  strokes: ["jewel pair cord2.5 M33,96a6,6 0 1 0 1,0", "jewel pair M33,108 37,114 33,120 29,114Z"]
- id: bracelets
  strokes: ["jewel pair cord3.5 M61,191 82,187 M60,184 81,180"]
- id: armlets
  strokes: ["jewel pair cord4 M50,150 70,139 M53,157 73,146"]
- id: buckle
  strokes:
    - &belt leather half 0,180 44,180 45,192
    - jewel half 0,173 13,173 19,179 19,195 13,201
    - ink pen1 M0,178 11,187 0,196 -11,187Z M0,184V190
- id: discs
  strokes: [*belt, "ink pair pen M12,190V198 M34,190V198", "jewel pair disc 12,203,7 34,202,7", "ink pair flat disc 12,203,1.5 34,202,1.5"]
- id: weights
  at: hem
  strokes: ["ink pen M0,4V12", "jewel half 0,10 8,22 0,30"]
- id: comb
  strokes: ["jewel pair cord1.6 M2,126V139 M7,126V139 M12,126V139", "jewel half 0,118 9,119 15,123 15,129"]
- id: browstone
  strokes: ["jewel cord1 M-27,68 0,70 27,68", "jewel half 0,68 5,75 0,83"]
- id: nosering
  strokes: ["jewel cord2.2 M-4,102a6.5,6.5 0 1 0 8,0"]
