# The pieces of the second tincture, clockwise and running well past the shield's edge.
# "~" before a point means that the edge arriving there follows the line of partition.
- {id: per_pale, pieces: ["50,-40 140,-40 140,150 50,150 ~50,-40"]}
- {id: per_fess, pieces: ["-34,56 ~134,56 134,160 -34,160"]}
- {id: per_bend, pieces: ["-40,-43 ~140,151 -40,151"]}
- {id: per_bend_sinister, pieces: ["-40,151 ~140,-43 140,151"]}
- {id: per_chevron, pieces: ["-30,124 ~50,36 ~130,124 130,160 -30,160"]}
- {id: per_chevron_inverted, pieces: ["-30,-16 ~50,76 ~130,-16 130,160 -30,160"]}
- {id: per_saltire, pieces: ["-40,-43 50,54 -40,151", "140,-43 140,151 50,54"]}
- id: quarterly
  pieces: ["50,54 ~50,-30 134,-30 134,54 ~50,54", "50,54 ~50,138 -34,138 -34,54 ~50,54"]
- id: gyronny
  pieces:
    - 50,54 50,-43 140,-43
    - 50,54 140,54 140,151
    - 50,54 50,151 -40,151
    - 50,54 -40,54 -40,-43
- id: barry
  pieces:
    - -34,20 ~134,20 134,40 ~-34,40
    - -34,60 ~134,60 134,80 ~-34,80
    - -34,100 ~134,100 134,160 -34,160
- id: paly
  pieces:
    - 16.7,150 ~16.7,-30 33.3,-30 ~33.3,150
    - 50,150 ~50,-30 66.7,-30 ~66.7,150
    - 83.3,150 ~83.3,-30 140,-30 140,150
- id: bendy
  pieces:
    - -40,-107 140,87 140,119 -40,-75
    - -40,-43 140,151 140,183 -40,-11
    - -40,21 140,215 -40,215
- id: chevronny
  pieces: ["-30,72 50,0 130,72 130,90 50,18 -30,90"]
  repeats: [0, 36]
- id: chequy
  pieces: ["20,0 40,0 40,20 20,20", "0,20 20,20 20,40 0,40"]
  repeats: [40, 40]
- id: lozengy
  pieces: ["12.5,0 25,18 12.5,36 0,18"]
  repeats: [25, 36]
