# A hat sits above y 68, to leave the brow clear. `back` goes behind the head.
- {id: bare, open: true}
- id: cap
  strokes: &cap
    - trim half 0,39 16,42 27,52 30,66
    - ink pair pen1 M0,40V62 M10,42 17,62
    - main half 0,59 31,60 32,69 0,67
- {id: unknown, strokes: *cap}
- id: hood
  back: ["trim half 0,26 26,42 42,72 43,104 56,122 40,138 0,146", "shadow flat half 0,50 24,60 35,80 33,110 0,120"]
  strokes: ["trim pair M0,26 26,42 42,72 43,104 33,114 30,80 22,66 0,58Z", "trim flat half 0,29 4,32 4,57 0,56"]
- id: flaps
  strokes:
    - ink pair pen M33,106 36,126
    - trim pair M24,62 36,62 40,98 34,108 26,100Z
    - trim half 0,37 18,40 30,52 34,66
    - bone half 0,52 10,50 22,53 26,68 12,66 0,68
- id: brim
  strokes:
    - trim half 0,28 20,30 27,60
    - main half 0,48 25,48 27,58
    - trim half 0,57 34,56 64,62 66,70 34,68 0,68
- id: helm
  strokes:
    - steel half 0,34 17,38 29,50 32,64
    - iron half 0,32 5,33 5,62
    - iron half 0,60 34,60 40,69 0,68
    - ink flat disc -26,64,1.3 -13,64,1.3 0,64,1.3 13,64,1.3 26,64,1.3
    - gleam flat M-22,54 -14,42 -10,44 -16,56Z
- id: candle
  strokes:
    - trim half 0,42 17,44 28,53 31,68
    - bone M-5,24H5V58H-5Z
    - fire half 0,5 6,16 3,22 0,23
    - iron half 0,52 9,52 9,60 31,61 31,68
- id: headcloth
  back: ["trim M24,60 40,62 50,112 36,118Z"]
  strokes:
    - trim half 0,33 20,35 34,46 37,60 30,73 0,66
    - ink pen M-30,70 10,52 28,41 M-36,56 0,43 12,35 M34,62 10,52 M22,70 -4,59
- id: stocking
  strokes:
    - trim M-30,62 -24,42 -6,30 20,30 42,44 56,72 58,104 48,78 34,60Z
    - main M12,30 22,31 18,60 6,60Z M42,44 49,58 40,68 34,59Z
    - main disc 58,110,8
    - main half 0,57 31,58 32,69 0,67
- id: beret
  strokes:
    - trim M-28,62 -38,52 -28,41 4,36 38,42 52,56 44,64Z
    - trim disc 4,35,3.5
    - main half 0,60 29,60 30,68 0,67
- id: storm
  back: ["coal half 0,56 36,58 54,96 44,106 0,100"]
  strokes:
    - coal half 0,34 16,36 26,46 30,62
    - coal half 0,52 26,55 40,66 46,82 30,69 0,66
    - white pen1 M-34,64 -24,57 0,54 24,57 34,64 M-18,48 -12,40
- id: cone
  strokes:
    - straw half 0,24 66,68 0,68
    - ink pair pen0.8 M0,24V68 M0,24 16,68 M0,24 33,68 M0,24 50,68
    - trim half 0,22 10,31
- id: kerchief
  strokes:
    - trim M28,62 50,50 50,64Z M28,64 52,76 42,86Z
    - trim half 0,44 16,46 27,55 31,74 16,68 0,66
    - trim disc 32,65,5
    - white flat disc -16,58,2 -4,52,2 2,61,2 12,53,2 19,62,2
- id: steeple
  strokes:
    - trim half 0,5 25,60
    - main half 0,48 20,48 25,60
    - trim half 0,59 38,59 42,68
- id: horned
  strokes:
    - bone pair M24,46 40,42 46,30 44,14 56,30 54,50 30,62Z
    - steel half 0,32 16,39 28,50 31,64
    - copper half 0,31 4,34 4,59 32,59 32,68
    - ink flat disc -24,64,1.3 -12,64,1.3 0,64,1.3 12,64,1.3 24,64,1.3
- id: wreath
  open: true
  strokes:
    - moss pen3 M-30,70Q0,56 30,70
    - leaf pair M30,70 32,58 40,52 39,64Z M22,66 22,54 29,47 30,59Z M12,63 11,52 17,45 20,56Z M3,62 1,53 6,46 10,55Z M30,70 19,73 12,69 21,65Z M14,65 6,69 0,65 6,61Z
    - red disc -21,64,2.5 21,64,2.5 0,62,2.5
