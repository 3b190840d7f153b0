# Symbols for places on the overworld, in a box from -50 to 50.
- id: unknown
  strokes: ["stone half 0,-40 34,0 0,40", "ink flat disc 0,0,8"]
- id: compass
  strokes:
    - white half 0,-22 7,5 32,12 7,19 0,46
    - ink flat M0,-22 7,5 0,12Z M32,12 7,19 0,12Z M0,46 -7,19 0,12Z M-32,12 -7,5 0,12Z
    - ink pen3 M-6,-30V-46L6,-30V-46
- id: hold
  strokes:
    - ink pen3 M0,-26V-52
    - red M0,-52 28,-45 0,-37Z
    - gold half 0,-32 20,-2 30,-12 52,44
    - shade flat M0,-32 20,-2 30,-12 52,44 10,44Z
    - white half 0,0 14,4 22,16 22,44
    - ink flat half 0,10 9,13 13,20 13,44
- id: fallen_hold
  strokes:
    - rock M-52,44 -30,-12 -20,-2 -6,-30 2,-12 10,-20 20,-2 30,-12 52,44Z
    - stone M-22,44V16L-14,4 -6,3 -4,14 8,18 14,10 22,18V44Z
    - ink flat M-13,44V20L-6,14 13,24V44Z
    - ink pen M2,-12 -4,-4 2,4
    - red cord7 M-20,12 20,46 M20,12 -20,46
- id: castle
  strokes:
    - stone half 0,-20 15,-20 15,10
    - red half 0,-52 20,-20
    - stone half 0,6 6,6 6,0 16,0 16,6 24,6 24,-22 32,-22 32,-15 39,-15 39,-22 47,-22 47,42
    - ink pair pen M24,6V42 M36,-4V6
    - ink flat half 0,16 10,24 10,42
- id: gate
  strokes:
    - rock half 0,-44 22,-10 30,-18 50,42
    - stone half 0,-10 18,-10 28,4 28,42
    - ink flat half 0,2 10,2 16,10 16,42
- id: tree_hall
  strokes:
    - wood half 0,-6 14,-6 16,28 30,46
    - leaf half 0,-48 22,-44 32,-30 46,-20 46,-2 30,10 12,4
    - gold disc -22,-14,6 0,-28,6 22,-14,6
    - ink flat half 0,18 8,28 8,46
- id: windmill
  strokes:
    - white half 0,-26 12,-16 24,46
    - ink flat half 0,26 7,30 7,46
    - straw pair M0,-14 32,-50 44,-36 10,-12Z M0,-14 42,10 32,24 4,-6Z
    - red disc 0,-14,6
- id: warren
  strokes:
    - clay M-50,38 -38,0 -22,-10 -10,-34 12,-34 24,-8 38,0 50,38Z
    - ink flat disc 0,-14,9 -24,18,10 24,18,10
- id: lantern
  strokes: ["gold @lantern"]
- id: stilts
  strokes:
    - ink pen6 M-26,12V42 M0,12V42 M26,12V42
    - wood M-32,-14H32V16H-32Z
    - straw half 0,-46 46,-10
    - ink flat M-7,-4H7V16H-7Z
    - blue pen5 M-48,38q12,10 24,0q12,10 24,0q12,10 24,0q12,10 24,0
- id: longhouse
  strokes:
    - wood M-44,4H44V34H-44Z
    - leaf half 0,-22 36,-22 52,8
    - ink pair pen5 M36,-22 44,-36 M36,-22 28,-34
    - ink flat M-8,14H8V34H-8Z
- id: house
  strokes:
    - white M-30,-2H30V36H-30Z M14,-34H24V-10H14Z
    - red half 0,-36 42,2
    - ink flat M-8,14H8V36H-8Z
- id: tent
  strokes:
    - ink pen4 M0,-22V-46
    - red M0,-46 24,-39 0,-32Z
    - bone half 0,-26 46,38
    - ink flat half 0,2 14,38
- id: tower
  strokes: ["stone @tower"]
- id: spire
  strokes:
    - stone half 0,-12 13,-12 18,48
    - heather half 0,-54 8,-28 24,-10
    - ink flat M-4,2H4V16H-4Z M-6,48V34L0,28 6,34V48Z
    - gold @star 32 -34 32
- id: stones
  strokes:
    - stone pair M36,32 34,-4 46,-8 51,32Z M8,38 9,-18 25,-18 28,38Z
    - stone M-32,-34 32,-36 31,-17 -31,-17Z
- id: barrow
  strokes:
    - leaf half 0,-28 22,-22 40,-2 52,32
    - stone half 0,-4 22,-4 22,6 17,6 17,32
    - ink flat M-9,6H9V32H-9Z
- id: swords
  strokes: ["steel pair @sword 0 0 118 42"]
- id: columns
  strokes:
    - stone M-36,-26H-20V34H-36Z M-8,-26H8V34H-8Z M22,6 30,-2 38,10V34H22Z
    - stone M-44,-26V-34L-2,-48 6,-38 16,-36 14,-26Z M-46,34H46V44H-46Z
- id: shrine
  strokes:
    - stone half 0,-14 24,-14 24,32 34,32 34,44
    - blue half 0,-46 40,-12
    - gold @flame 0 12 40
- id: picks
  strokes: ["iron pair @pick 0 2 96 38"]
- id: cave
  strokes:
    - rock M-50,36 -40,-6 -18,-32 12,-36 38,-12 50,36Z
    - ink flat M-26,36 -20,4 -12,-6 -7,6 -1,-12 8,-8 11,4 16,-2 26,36Z
- id: skull
  strokes: ["bone @skull 0 0 92"]
- id: steam
  strokes:
    - water half 0,14 32,17 48,28 32,41 0,44
    - ink pen5 M-22,8q-12-12 0-22t0-22 M0,6q-12-12 0-24t0-28 M22,8q-12-12 0-22t0-22
- id: great_tree
  strokes:
    - wood half 0,0 9,0 10,34 26,48
    - pine half 0,-50 18,-46 26,-34 42,-28 48,-10 38,8 20,14 8,8
    - ink pen M0,8V-26 M0,-2 -22,-16 M0,-8 20,-22
- id: bridge
  strokes: ["stone @bridge 0 0 106"]
- id: tankard
  strokes: ["straw @tankard 0 0 88"]
- id: bell
  strokes: ["gold @bell 0 0 90"]
- id: head
  strokes:
    - stone M-34,38 -40,-14 -46,-40 -28,-30 -16,-48 -2,-34 16,-48 20,-22 34,38Z
    - ink pen M-40,-14 20,-24 M-8,-4 -10,16 2,14 M-16,28 12,24
    - ink flat M-30,-2 -15,-5 -14,3 -29,5Z M1,-8 16,-10 18,-2 2,0Z
    - leaf M-50,44 -36,32 -16,40 14,36 34,30 50,44Z
- id: star
  strokes:
    - rock half 0,10 34,12 50,30 30,44 0,46
    - ink flat half 0,19 24,20 33,28 20,35 0,36
    - gold @star 0 -14 72
- id: obelisk
  strokes:
    - stone half 0,-52 11,-38 16,34 26,34 26,46
    - shadow flat M0,-52 11,-38 16,34H3Z
- id: fire
  strokes: ["wood cord9 M-34,44 34,26 M34,44 -34,26", "fire @flame 0 -10 80"]
- id: anchor
  strokes: ["iron @anchor 0 0 96 14"]
- id: well
  strokes:
    - ink pen5 M-24,-20V16 M24,-20V16 M0,-20V-4
    - red half 0,-46 40,-18
    - wood M-7,-6H7L5,7H-5Z
    - stone M-32,14H32V44H-32Z
    - ink pen M-32,29H32 M-10,14V29 M12,14V29 M0,29V44
- id: ribs
  strokes:
    - bone cord6 M-14,32Q-28,-4 -8,-32 M6,32Q-6,-2 12,-26 M24,32Q16,4 30,-16 M40,32Q36,12 46,0 M-24,34H48
    - bone @skull -34 22 44
- id: key
  strokes: ["gold @key 0 0 104 35"]
- id: candle
  strokes: ["bone @candle"]
