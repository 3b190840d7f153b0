# The furniture of a section, in a box from -50 to 50.
- id: unknown
- id: gate
  strokes:
    - ink pair pen1.2 M36,-22V-52
    - red pair M36,-52 54,-47 36,-41Z
    - stone half 0,-34 20,-34 28,-22 44,-22 48,50
    - ink pair pen0.6 M28,-22 30,50 M29,-4H45 M29,14H46 M30,32H47
    - gold half 0,-16 14,-16 23,-2 23,50
    - coal half 0,-9 10,-9 17,2 17,50
    - gold @anvil 0 -25 15
- id: fallen_gate
  strokes:
    - stone M-48,50 -44,-22 -28,-22 -20,-34 -6,-34 0,-20 10,-24 18,-6 30,-10 36,8 46,10 48,50Z
    - coal M-17,50V2L-10,-9H4L17,8V50Z
    - wood cord4 M-22,12 22,40 M22,16 -22,42
    - ink pen0.8 M-28,-22 -30,4 -22,14 -28,32 M30,-10 26,12 34,22
    - rock M14,50 22,36 36,38 42,50Z M46,50 52,42 62,50Z M-60,50 -52,40 -42,50Z
    - coal @raven -30 -35 26
- {id: threshold, strokes: ["gold @lantern 0 0 90"]}
- id: impassable
  strokes:
    - coal M-50,-10 -38,-34 -6,-40 30,-36 50,-14 46,22 26,38 -16,40 -44,28Z
    - white pen0.7 M-38,-34 -26,-16 -50,-10 M-26,-16 -28,18 -44,28 M-28,18 -16,40 M30,-36 26,-14 50,-14 M26,-14 28,18 46,22 M28,18 26,38 M-26,-16 -6,-40
    - white half 0,-20 15,-2 16,7 9,12 2,8 7,21
- id: wreckage
  strokes:
    - ink pen2 M-8,-50 0,-38 -8,-28 2,-16 M0,-38 12,-34
    - wood cord4 M-36,-34 30,14
    - rock M-44,16 -38,2 -26,4 -22,16Z M22,16 28,4 40,6 46,16Z
- id: miner
  strokes:
    - leather pair M4,26H18L24,50H4Z
    - ink pen5 M34,44V-30
    - iron M12,-24 34,-36 56,-24 34,-28Z
    - blue half 0,-14 24,-12 32,14 22,14 24,32
    - ruddy disc 0,-24,14
    - ginger half 0,-20 15,-24 14,-2 0,16
    - steel half 0,-48 12,-44 18,-30
