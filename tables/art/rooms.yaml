# The glyph of each room, in a box from -50 to 50.
- id: unknown
  strokes: ["stone half 0,-40 22,-40 40,-18 40,40", "ink pen M0,-18 16,4 0,26 -16,4Z"]
- {id: mushroom, strokes: ["clay @mushroom 20 12 62", "red @mushroom -16 2 84"]}
- id: bed
  strokes:
    - wood M-50,-26H-41V38H-50Z M41,-6H50V38H41Z M-41,14H41V26H-41Z
    - white M-41,-8 -22,-12 -14,-2 -16,14H-41Z
    - blue M-18,-4H36L41,2V18H-18Z
- id: hearth
  strokes:
    - stone half 0,-48 18,-48 20,-26 40,-16 40,44
    - coal half 0,-4 18,-4 26,6 26,44
    - wood M-48,-20H48V-10H-48Z
    - gold @flame 0 22 42
- {id: cauldron, strokes: ["iron @cauldron"]}
- id: sack
  strokes:
    - straw half 0,-46 20,-48 10,-28 32,-6 38,28 30,46
    - leather cord4 M-12,-28H12
    - ink pair pen M0,36V-4 M0,8 10,-2 M0,18 11,8 M0,28 11,18
- {id: goat, strokes: ["bone @goat"]}
- {id: fish, strokes: ["water @fish"]}
- id: well
  strokes:
    - wood cord5 M-28,14V-38H28V14
    - ink pen M0,-38V-16
    - water M-12,-16H12L9,4H-9Z
    - stone M-38,12H38V46H-38Z
    - ink pen M-38,29H38 M-12,12V29 M14,12V29 M0,29V46
- {id: pick, strokes: ["iron pair @pick 0 2 96 38"]}
- id: keg
  strokes: ["ink pen3 M-6,-22Q-4,-44 22,-36", "coal @barrel -6 12 74", "fire @star 30 -36 34"]
- id: drill
  strokes:
    - copper M-30,-46H30V-20H-30Z
    - steel half 0,-20 26,-20 0,50
    - ink pen M-24,-14 20,-4 M-17,4 13,14 M-10,22 7,30 M-30,-33H-46 M30,-33H46
- id: pump
  strokes:
    - wood cord6 M4,-38 24,-40 46,4
    - iron M-10,-34H14V38H26V48H-22V38H-10V-8H-26V2H-38V-20H-10Z
    - water @drop -32 22 30
- id: fan
  strokes:
    - iron disc 0,0,48
    - white M0,0 -10,-40 18,-36Z M0,0 40,-10 36,18Z M0,0 10,40 -18,36Z M0,0 -40,10 -36,-18Z
    - copper disc 0,0,8
- {id: door, strokes: ["iron @door"]}
- {id: wheel, strokes: ["wood @wheel"]}
- {id: anvil, strokes: ["iron @anvil"]}
- id: furnace
  strokes:
    - fire @flame 0 -32 38
    - clay half 0,-22 16,-22 34,14 38,46
    - ink pen M-22,-8H22 M-31,8H31
    - gold half 0,16 12,20 16,46
- id: chisel
  strokes:
    - stone M-46,14H30L46,26V46H-46Z
    - steel M-8,16 -30,-20 -22,-26 2,10Z
    - wood M-32,-18 -44,-38 -32,-46 -19,-27Z
    - wood cord6 M16,-28 44,2
    - wood M-4,-26 18,-48 34,-32 12,-10Z
- {id: ring, strokes: ["gold @ring"]}
- id: bottle
  strokes: ["wood M-7,-50H7V-40H-7Z", "leaf half 0,-42 11,-42 9,-16 24,0 24,46", "white pen4 M-14,6V34"]
- {id: barrel, strokes: ["wood @barrel"]}
- {id: scales, strokes: ["gold @scales"]}
- id: chest
  strokes:
    - wood half 0,-32 34,-32 46,-18 46,36
    - gold pair M24,-32H33V36H24Z
    - ink pen M-46,-4H46
    - gold M-9,-12H9V12H-9Z
    - ink flat disc 0,1,3.5
- id: coin
  strokes: ["gold M4,30H48V42H4Z M8,18H50V30H8Z M4,6H48V18H4Z", "gold disc -14,-4,36", "gold @crown -14 -6 42"]
- {id: cup, strokes: ["steel @chalice"]}
- {id: tankard, strokes: ["straw @tankard"]}
- id: throne
  strokes:
    - gold half 0,-50 10,-36 24,-46 24,4 38,4 38,48 26,48 26,34
    - red half 0,-28 14,-28 14,12 26,14 26,26
- id: altar
  strokes:
    - fire @flame 0 -28 44
    - gold half 0,-10 22,-10 12,2
    - stone half 0,2 44,2 44,14 30,14 30,36 42,36 42,46
    - ink pen M0,17 8,26 0,35 -8,26Z
- id: tomb
  strokes:
    - stone half 0,-46 18,-42 30,-26 30,34 44,34 44,46
    - bone @skull 0 -12 36
    - ink pen M-16,14H16 M-16,24H16
- id: mortar
  strokes:
    - wood cord11 M0,4 34,-38
    - leaf @leaf -20 -22 50 -25
    - stone half 0,-4 42,-4 34,22 16,34 26,46
- id: bath
  strokes:
    - blue pen4 M-22,-10q-10-9 0-18t0-18 M0,-10q-10-9 0-18t0-18 M22,-10q-10-9 0-18t0-18
    - copper half 0,0 50,0 50,8 44,8 36,32 32,34 36,46 26,46 22,36
    - ink pen M-44,8H44
- {id: book, strokes: ["bone @book"]}
- id: slate
  strokes:
    - wood M-46,-36H46V38H-46Z
    - coal M-38,-28H38V30H-38Z
    - white pen4 M-28,16 -19,-14 -10,16 M-24,6H-14 M4,-14V16Q30,10 8,0Q26,-10 4,-14
- id: bars
  strokes: ["stone M-46,-42H46V44H-46Z", "coal M-35,-31H35V33H-35Z", "white pen6 M-21,-30V32 M0,-30V32 M21,-30V32"]
- id: banner
  strokes: ["wood cord4 M-36,-40H36 M0,-50V-40", "red half 0,-38 28,-38 28,48 0,28", "gold @star 0 -8 40"]
- id: shears
  strokes: ["steel pair M-8,14 -6,-4 28,-48 10,2Z", "gold pair cord5 M6,10 14,20a13,13 0 1 0 1,0", "ink flat disc 0,0,3"]
- id: circle
  strokes:
    - heather half 0,8 32,12 50,26 32,42 0,46
    - stone pair M10,10 11,-22 22,-24 24,12Z M32,30 32,-10 44,-14 48,28Z
    - gold @star 0 -32 36
    - stone M-8,44 -7,14 6,10 9,44Z
- id: rune
  strokes: ["iron @anvil 0 26 76", "blue cord5 M0,-6 -16,-27 0,-48 16,-27Z M-30,-27H-16 M16,-27H30"]
- id: flask
  strokes: ["white half 0,-46 14,-46 9,-38 9,-14 38,36 32,46", "heather half 0,10 23,10 38,36 32,46", "white flat disc -8,30,4 8,22,3"]
- {id: axe, strokes: ["steel @axe"]}
- {id: helm, strokes: ["steel @helm"]}
- {id: tower, strokes: ["stone @tower"]}
- id: hound
  strokes:
    - wood M-48,-20 -30,-26 -22,-36 -8,-32 -2,-12 30,-10 44,-32 46,-22 38,-2 42,42 30,42 26,16 0,16 -4,42 -18,42 -18,-4 -28,-8 -46,-8Z
    - leather M-16,-34 -6,-32 -4,-14 -14,-18Z
    - red cord4 M-20,-3 -2,-10
    - ink flat disc -25,-23,2.5 -46,-17,3.5
- id: bridge
  strokes:
    - water M-30,34H30V46H-30Z
    - stone M-50,22H-30V46H-50Z M24,-44H32V-36H42V-44H50V46H24Z
    - ink pen3 M26,-28 -26,-8
    - wood M24,16 20,26 -36,-4 -31,-13Z
- {id: portcullis, strokes: ["iron @portcullis"]}
- id: spikes
  strokes: ["rock half 0,36 38,36 38,-24 50,-24 50,46", "steel M-34,36 -24,-20 -14,36Z M-10,36 0,-28 10,36Z M14,36 24,-20 34,36Z"]
- id: boulder
  strokes:
    - ink pen3 M-20,-48V-32 M0,-50V-36 M20,-48V-32
    - rock M-36,-4 -22,-24 8,-28 32,-14 38,14 18,38 -18,40 -36,22Z
    - ink pen M-22,-24 -8,2 38,14 M-8,2 -18,40
- id: crossbow
  strokes:
    - ink pen M-46,-2 0,20 46,-2
    - wood M-6,-26H6L8,50H-8Z
    - iron cord6 M-46,-2Q0,-44 46,-2
    - ink pen3 M0,20V-38
    - steel half 0,-52 9,-34
- {id: flame, strokes: ["fire @flame"]}
- id: menhir
  strokes: ["stone M-26,46 -22,-30 -4,-50 20,-36 28,46Z", "blue pen5 M0,18 -13,-2 0,-22 13,-2Z M0,18V34"]
