# How rank shows. Each reads after "wore"; {material} is the finest that the hold has.
- id: studs
  commoner: a bare collar
  master: "one stud of {material}"
  overseer: a full row of them
  why: a stranger had to know whom to complain to
- id: belts
  commoner: a rope belt
  master: a belt of stamped leather
  overseer: "a belt plated with {material}"
  why: authority was felt to sit at the waist
- id: keys
  commoner: one key on a string
  master: the keys of a workshop
  overseer: "every key in the hold on a ring of {material}"
  why: rank was a matter of what a dwarf could unlock
- id: hems
  commoner: a plain hem
  master: a two-striped hem
  overseer: "a five-striped hem and a fringe of {material}"
  why: stripes could be counted in a bad light
- id: hammers
  commoner: a working hammer
  master: "a small hammer inlaid with {material}"
  overseer: a hammer too small to be any use
  why: the higher a dwarf rose the less there was to hit
- id: pockets
  commoner: two pockets
  master: six pockets
  overseer: no pockets at all
  why: an Overseer should be seen to have nowhere to put a bribe
- id: gloves
  commoner: no gloves
  master: one glove
  overseer: "two gloves buttoned with {material}"
  why: clean hands had to be earned by degrees
- id: chains
  commoner: a tally on a cord
  master: a short chain
  overseer: "a chain of {material} that went twice round"
  why: office ought to be felt as a weight
- id: sleeves
  commoner: sleeves rolled to the elbow
  master: sleeves to the wrist
  overseer: "sleeves to the fingertips with cuffs of {material}"
  why: a sleeve showed how far its owner stood from the mud
- id: whistles
  commoner: a wooden clapper
  master: a bone whistle
  overseer: "a two-note whistle of {material}"
  why: in the dark a rank has to be heard
- id: patches
  commoner: patches of any colour
  master: patches that matched
  overseer: "patches edged with {material}"
  why: nobody was grand enough to go unpatched
- id: seals
  commoner: a thumb ring of wire
  master: a signet of the craft
  overseer: "the hold's seal cut in {material}"
  why: nothing was believed until it was stamped
