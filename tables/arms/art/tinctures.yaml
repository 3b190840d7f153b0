# `hatch` is the Petra Sancta hatching for the ink style, stroked in a tile of 4 by 4.
- {id: or, colour: "#e3b13c", hatch: "M1,1h.01 M3,3h.01", pen: 0.7}
- {id: argent, colour: "#f7f4ec"}
- {id: gules, colour: "#b5322a", hatch: "M1,-1V5 M3,-1V5"}
- {id: azure, colour: "#2f5f9e", hatch: "M-1,1H5 M-1,3H5"}
- {id: sable, colour: "#3a3536", hatch: "M1,-1V5 M3,-1V5 M-1,1H5 M-1,3H5", pen: 0.6, solid: true}
- {id: vert, colour: "#35753f", hatch: "M-1,-1L5,5 M3,-1L5,1 M-1,3L1,5", pen: 0.45}
- {id: purpure, colour: "#743f85", hatch: "M5,-1L-1,5 M1,-1L-1,1 M5,3L3,5", pen: 0.45}
- {id: tenne, colour: "#9c521f", hatch: "M5,-1L-1,5 M1,-1L-1,1 M5,3L3,5 M-1,1H5 M-1,3H5", pen: 0.3}
