# A fur is a figure of one tincture repeated on another, in a tile of 20 by 28.
- id: ermine
  ground: argent
  figure: sable
  tile: &tails >-
    M5,5L7.6,12 5.9,11 5,13.4 4.1,11 2.4,12Z M5,1l1,1-1,1-1-1Z M3,3l1,1-1,1-1-1Z M7,3l1,1-1,1-1-1Z
    M15,19L17.6,26 15.9,25 15,27.4 14.1,25 12.4,26Z M15,15l1,1-1,1-1-1Z M13,17l1,1-1,1-1-1Z
    M17,17l1,1-1,1-1-1Z
- {id: ermines, ground: sable, figure: argent, tile: *tails}
- {id: erminois, ground: or, figure: sable, tile: *tails}
- id: vair
  ground: azure
  figure: argent
  tile: >-
    M0,14L5,10V4L10,0 15,4V10L20,14Z M0,14L5,18V24L10,28H0Z M20,14L15,18V24L10,28H20Z
