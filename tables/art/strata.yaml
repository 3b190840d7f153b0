# The grain of each stratum from the top down, in a tile of 120 by 60. The list repeats.
- id: topsoil
  colour: "#dcc9a0"
  strokes: ["earth pen0.7 M8,12h9 M52,8h5 M88,18h10 M30,34h7 M70,44h9 M104,48h6 M10,52h5", "earth flat disc 38,16,1 76,28,1.2 110,6,1 18,32,1 50,52,1.2 96,36,0.9"]
- id: bedded
  colour: "#cdbb9c"
  strokes: ["earth pen0.6 M0,10H34 M58,10H96 M22,30H70 M92,30H120 M4,50H26 M52,50H104 M28,10V30 M64,30V50 M96,30V39"]
- id: slaty
  colour: "#b9b1a3"
  strokes: ["hose pen0.7 M6,20 30,12 M12,25 40,16 M64,44 92,35 M72,48 98,40 M78,14 98,8 M20,52 38,46"]
- id: granite
  colour: "#b5a29b"
  strokes: ["hose pen0.8 M12,12h8 M16,8v8 M62,22h8 M66,18v8 M98,8h8 M102,4v8 M32,44h8 M36,40v8 M90,48h8 M94,44v8"]
- id: basalt
  colour: "#9d9ba0"
  strokes: ["coal pen0.5 M10,8l5,8 5,-8 M58,16l5,8 5,-8 M100,10l5,8 5,-8 M30,40l5,8 5,-8 M82,44l5,8 5,-8"]
- id: folded
  colour: "#998c98"
  strokes: ["coal pen0.5 M4,16q10,-10 20,0t20,0 M64,42q10,-10 20,0t20,0 M76,12q7,-7 14,0t14,0 M14,48q7,-7 14,0"]
- id: shattered
  colour: "#8d8586"
  strokes: ["coal pen0.5 M12,8l10,4 -8,8Z M66,14l8,-6 4,11Z M38,42l11,2 -7,8Z M96,40l8,8 -12,2Z"]
- id: molten
  colour: "#9a7a6e"
  strokes: ["red pen0.9 M6,14l12,4 6,-8 14,6 M66,46l10,-8 12,6 14,-6 M84,10l8,6 10,-4 M20,48l10,-4 6,6"]
