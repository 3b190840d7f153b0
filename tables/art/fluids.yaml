# What fills a square, in a tile of 24 by 16. Each has its own figure, to be known without colour.
- {id: unknown, colour: "#c9b9d2", strokes: ["ink pen0.5 M4,4 10,12 M16,4 22,12"]}
- {id: water, colour: "#9cc7da", strokes: ["blue pen0.8 M0,4q3,4 6,0q3,4 6,0 M12,12q3,4 6,0q3,4 6,0"]}
- {id: magma, colour: "#f4aa5e", strokes: ["red pen1.1 M0,6 6,1 12,6 18,1 24,6 M0,14 6,9 12,14 18,9 24,14"]}
- {id: gas, colour: "#d7de94", strokes: ["moss pen0.7 disc 5,4,2.4 17,11,3 19,3,0.7 7,12,0.7"]}
