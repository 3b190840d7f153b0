# The dwarf stands on y 298, about x 0. Eyes are at 86, shoulders at 112 and the belt at 186.
- id: legs
  strokes: ["hose pair M2,200 40,200 38,246 34,284 10,284 6,246Z"]
- id: arms
  strokes: ["skin pair M38,112 55,119 74,156 80,192 64,194 56,161 40,146Z"]
- id: hands
  strokes: ["skin pair M63,190 80,187 85,200 81,211 69,213 62,206 59,197Z", "ink pair pen1 M70,204V212 M76,203V211"]
- id: grip
  strokes: ["skin M66,192 82,190 85,200 81,210 68,211 64,202Z", "ink pen1 M66,198H77 M66,204H77"]
- id: head
  strokes:
    - skin pair M25,80 33,77 35,86 31,97 25,98Z
    - skin half 0,50 14,52 24,60 28,74 27,102 18,118 0,122
- id: face
  strokes:
    - ink flat disc -11,86,2.4 11,86,2.4
    - hair pair M4,80 6,77 19,76 23,82 16,80Z
    - ink flat half 0,107 9,108 6,111 0,111
    - beard pair M0,99 10,98 20,103 27,116 15,111 0,107Z
    - skin half 0,84 3,84 8,97 5,102 0,104
    - skin flat M-2.4,82H2.4V87H-2.4Z
