# What a dug square held, in a box from -50 to 50. `space` is the hollow that it leaves: a low
# `working` with the glyph in its roof, a natural `cave`, or a `vault` that others built.
# `ore` is painted in the colour of the material that the find's id names, if it names one.
- id: unknown
  strokes: ["stone half 0,-36 30,0 0,36", "ink flat disc 0,0,7"]
- id: vein
  space: working
  strokes:
    - hose M-56,14 -44,-18 -12,-32 30,-30 56,-8 48,24 8,34 -34,32Z
    - ore M-54,8 -30,-6 -14,0 6,-18 22,-12 42,-20 52,-11 24,2 10,-3 -10,16 -28,10 -50,20Z
    - ore M12,16 24,10 34,18 22,26Z M-32,-16 -20,-24 -14,-14Z
    - white half 0,-44 2,-36 10,-34 2,-32 0,-24
- {id: gem, space: working, strokes: ["ore @gem -42 14 38 -20", "ore @gem 42 12 42 18", "ore @gem 0 -2 70"]}
- id: coal
  space: working
  strokes:
    - coal M-58,24 -50,0 -28,-6 -16,12 -26,28Z M-20,-8 -8,-32 16,-30 26,-6 6,10Z M12,22 28,0 52,2 60,22 36,32Z
    - white pen2.5 M-46,6 -32,2 M-6,-22 10,-22 M32,8H46
- id: rock
  space: working
  strokes:
    - stone M-52,0H-2V30H-52Z M2,0H52V30H2Z M-26,-32H24V-3H-26Z
    - shade flat M-12,0H-2V30H-12Z M42,0H52V30H42Z M14,-32H24V-3H14Z
- id: cavern
  strokes:
    - rock M-54,42 -48,-12 -24,-40 14,-44 44,-20 54,42Z
    - coal M-42,42 -38,-6 -26,-20 -20,2 -13,-27 -4,-29 3,8 10,-30 22,-24 27,-4 34,-12 42,42Z
    - stone M-30,42 -22,16 -14,42Z M-4,42 3,22 10,42Z M18,42 26,10 34,42Z
- {id: mushroom, strokes: ["heather @mushroom 30 20 50", "heather @mushroom -12 2 86"]}
- id: forest
  strokes:
    - bone M-36,-8H-26L-24,46H-38Z M-6,-28H6L9,46H-9Z M28,4H38L40,46H26Z
    - heather M-54,-6 -46,-22 -31,-28 -16,-22 -8,-6Z M12,6 20,-10 33,-16 46,-10 54,6Z
    - pine half 0,-50 20,-44 32,-24
    - white flat disc -10,-34,3.5 8,-39,3.5 -34,-16,3 32,-4,3
- id: pool
  strokes: ["water half 0,2 34,6 54,22 36,40 0,44", "blue pen3 M-30,18H-6 M4,28H30", "water @drop 0 -26 40"]
- id: spring
  strokes:
    - water half 0,22 32,24 48,34 32,44 0,46
    - water pair cord6 M0,30Q2,-40 22,-34Q34,-28 36,-8
    - water pair disc 38,8,4
- id: river
  strokes: ["water cord9 M-48,-24q16,-16 32,0t32,0t32,0 M-48,2q16,-16 32,0t32,0t32,0 M-48,28q16,-16 32,0t32,0t32,0"]
- id: magma
  strokes:
    - coal half 0,8 34,10 56,26 38,44 0,47
    - fire M-42,26 -24,14 -30,-8 -14,4 -8,-28 4,-2 20,-18 18,12 42,26 28,37 -26,38Z
    - gold M-16,26 -4,8 4,20 12,14 16,28 0,32Z
    - fire disc -32,-26,6 6,-42,5 34,-28,7
- id: gas
  strokes:
    - fume M-36,22 -50,6 -42,-14 -26,-18 -16,-38 8,-42 24,-26 42,-22 50,0 38,20 16,20 4,30 -16,28Z
    - bone @skull 0 -4 44
    - fume disc -22,42,5 14,43,4
- id: rubble
  strokes:
    - rock M-52,42 -44,18 -24,14 -14,42Z M16,42 22,16 42,18 52,42Z M-26,12 -18,-14 6,-20 20,2 10,18Z
    - stone M-20,42 -16,18 8,12 22,28 18,42Z M16,-34 28,-40 34,-28 22,-22Z M-38,-22 -30,-28 -26,-16Z
- id: crystal
  strokes:
    - ice pair M4,44 20,-6 42,-22 44,6 22,44Z
    - ice half 0,-50 16,-26 11,44
    - ink pen M0,-50V44 M42,-22 14,44 M-42,-22 -14,44
- id: chasm
  strokes:
    - rock M-54,-22H54V46H-54Z
    - ink flat M-28,-23H30L16,-2 22,10 6,28 2,48 -8,24 -4,12 -20,-2Z
    - rock M-4,-44 6,-48 10,-38 0,-34Z
- id: bones
  strokes: ["bone pair cord8 M-38,6 38,40", "bone pair disc 42,36,6 38,45,6 42,10,6 38,1,6", "bone @skull 0 -12 68"]
- id: ruin
  space: vault
  strokes:
    - stone M-40,-26H-20V36H-40Z M-46,-38H-8L-2,-32 -12,-26H-46Z M18,4 26,-8 32,0 38,-4V36H18Z M-50,36H50V46H-50Z M-12,36 -8,20 8,22 10,36Z
    - ink pen M-30,-20V30 M28,8V30
- id: tomb
  space: vault
  strokes:
    - stone half 0,-50 16,-50 28,-24 18,48
    - bone @skull 0 -20 32
    - ink pen M0,6 8,19 0,32 -8,19Z
- id: shrine
  space: vault
  strokes: ["stone half 0,-14 26,-14 26,32 38,32 38,46", "blue half 0,-48 42,-12", "gold @flame 0 12 42"]
- {id: machine, space: vault, strokes: ["iron @cogwheel 28 -20 52", "copper @cogwheel -14 10 76"]}
- id: hoard
  space: vault
  strokes:
    - gold half 0,-8 18,-2 32,20 52,44
    - gold disc -24,32,8 0,16,8 22,34,8 -2,36,8
    - gold @crown 0 -26 50
- {id: relic, space: vault, strokes: ["gold pair pen4 M30,-34 44,-44 M34,-14H50 M30,6 44,16", "gold @chalice 0 0 88"]}
- id: nest
  strokes:
    - bone pair M8,14 8,-10 20,-24 32,-10 32,14Z
    - bone half 0,-34 14,-18 15,14
    - wood half 0,10 50,4 38,32 0,42
    - ink pen M-52,14 10,32 M-30,34 52,12 M-20,14 34,26
- id: monster
  strokes:
    - moss half 0,-26 20,-28 42,-50 40,-14 44,10 26,42 0,48
    - gold pair M8,-2 32,-14 28,4Z
    - ink flat half 0,16 28,12 18,34 0,38
    - white pair M10,14 20,13 15,32Z M0,15H7L3,26Z
- {id: door, space: vault, strokes: ["stone @door"]}
