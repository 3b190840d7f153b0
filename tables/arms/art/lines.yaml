# One repeat of each line, as "along,outward". The two edges of a band mirror each other
# unless the line is `parallel`.
- {id: wavy, repeat: 20, parallel: true, points: "0,-2 2,-1.7 5,0 8,1.7 10,2 12,1.7 15,0 18,-1.7"}
- {id: indented, repeat: 8, points: "0,-1.6 4,2.6"}
- {id: dancetty, repeat: 24, parallel: true, points: "0,-3 12,3"}
- {id: embattled, repeat: 14, upper: true, points: "0,-1.5 3.5,-1.5 3.5,3 10.5,3 10.5,-1.5"}
- {id: engrailed, repeat: 11, points: "0,2.8 1.3,0.2 3.5,-1.3 5.5,-1.6 7.5,-1.3 9.7,0.2"}
- {id: invected, repeat: 11, points: "0,-1.8 1.3,0.8 3.5,2.3 5.5,2.6 7.5,2.3 9.7,0.8"}
- {id: dovetailed, repeat: 14, points: "0,-1.5 5,-1.5 2.5,3 11.5,3 9,-1.5"}
- {id: raguly, repeat: 14, points: "0,-1.4 2,-1.4 5.5,3 12,3 8.5,-1.4"}
- {id: rayonny, repeat: 8, points: "0,-2 2.4,-0.4 2,2 4.4,4.8 4.4,2.4 6.4,0.4 6.2,-1"}
- {id: urdy, repeat: 12, points: "0,-2.8 3,-0.8 3,1.8 6,3.8 9,1.8 9,-0.8"}
