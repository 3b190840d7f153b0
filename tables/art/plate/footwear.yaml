- id: boots
  strokes: &boots
    - leather pair M8,262 37,262 36,278 50,284 52,293 8,293Z
    - wood pair M6,256H39L38,266H7Z
    - coal pair M7,291H53V295H7Z
    - steel pair disc 12,296,2 21,296,2 30,296,2 39,296,2 48,296,2
- {id: unknown, strokes: *boots}
- id: waders
  strokes:
    - leather pair M3,232 42,228 37,262 36,280 50,286 52,298 8,298 7,262Z
    - wood pair M2,230 44,226 42,244 4,246Z
    - ink pair pen1 M10,264 22,267 M20,274 34,272 M8,294H51
- id: fur
  strokes:
    - bone pair M4,254 12,257 20,252 30,257 41,253 39,263 43,270 39,278 52,285 54,298 6,298 7,284 3,276 7,268Z
    - ink pair pen1 M13,262 15,268 M23,260V267 M33,262 31,268 M16,284 18,291 M28,284 31,291 M40,286 44,292
    - leather pair pen3 M6,275 40,276
- id: clogs
  strokes:
    - sand pair M8,280 22,283 33,274 44,278 52,283 58,281 56,291 46,298 26,298 24,294 20,298 9,298 6,290Z
    - ink pair pen1 M28,279 32,290 M36,281 42,290 46,283
- id: sandals
  strokes:
    - &foot skin pair M9,262 35,262 34,279 50,287 51,294 9,294Z
    - straw pair cord2.5 M8,296H52 M10,276H34L20,294 M42,284 36,294 M10,276 16,294
- id: pattens
  strokes:
    - wood pair M12,286H19V298H12Z M38,286H45V298H38Z
    - leather pair M9,264H35L36,270 49,275 50,282H9Z
    - wood pair M6,281H53V287H6Z
    - trim pair cord3 M36,270 28,281
- id: wraps
  strokes:
    - bone pair M5,242H39L35,286H9Z
    - leather pair pen3 M6,246 37,258 8,270 35,282 M38,246 7,258 36,270 9,282
    - leather pair M9,284H36L49,290 50,298H8Z
- id: capped
  strokes:
    - leather pair M7,258H38L36,278 50,284 52,298 8,298Z
    - steel pair M33,279 38,278 52,283 55,298 30,298Z M7,286H16V298H7Z
    - ink pair flat disc 36,285,1.2 35,293,1.2
    - ink pair pen1 M8,265H37
- id: spikes
  strokes:
    - leather pair M7,256H38L36,272 49,278 51,287H8Z
    - steel pair M6,285H53L51,298 46,290 41,298 35,290 29,298 23,290 18,298 13,290 8,298Z
    - iron pair cord2.5 M36,273 30,285 M9,272 20,285
- id: curled
  strokes:
    - trim pair M9,280 22,285 34,280 48,288 58,284 59,276 53,274 60,269 67,276 65,290 52,298 8,298Z
    - gold pair disc 53,274,3
- id: bare
  strokes:
    - skin pair M9,264H35L34,281 50,289 53,298H8L10,284Z
    - ink pair pen1 M46,292 47,298 M40,292 41,298 M34,293V298
    - hose pair M6,258H38V267H6Z
