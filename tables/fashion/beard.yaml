# Names are plural, and say that they are beards.
- id: full
  name: long full beards
  why:
    cold: a beard was one more blanket
    any: nobody had time to do anything else with them
- id: square
  name: short square beards
  why:
    hot: a long beard was a misery by noon
    volcanic: long ones kept catching fire
- id: spade
  name: spade-shaped beards
  why:
    fertile: the shape was thought lucky for the digging
    any: the only barber had learnt on stone
- id: forked
  name: forked beards
  why:
    any: the work could be seen through the gap
    temperate: there was leisure in the evenings for combing
- id: plait
  name: beards in one thick plait
  why:
    windy: a loose beard blew over the eyes
    wooded: a loose beard gathered twigs
- id: twin
  name: beards in two plaits
  why:
    coastal: salt matted anything left loose
    any: the ends could be tied behind the neck for work
- id: triple
  name: beards in three plaits
  why:
    high: there was little else to do when the weather closed in
    haunted: three was held to be a safe number
- id: tucked
  name: beards tucked into the belt
  why:
    windy: the wind blew a loose beard over the shoulder
    any: everybody had heard the story about the windlass
- id: ringlets
  name: oiled and curled beards
  why:
    dry: the dry air made them brittle without oil
    fertile: there was oil to spare
- id: knot
  name: knotted beards
  why:
    wet: the ends had to be kept out of the puddles
    haunted: ill luck must stop to undo any knot it meets
- id: bag
  name: beards in drawstring bags
  why:
    volcanic: one spark could finish a loose beard
    marsh: things had been found living in the loose ones
    glacier: a bare beard froze solid
- id: bound
  name: beards bound with cord
  why:
    barren: it saved on soap and oil
    dry: it kept the grit out
- id: fan
  name: fanned beards
- id: point
  name: pointed beards
- id: wild
  name: uncombed beards
- id: cropped
  name: cropped beards
- id: looped
  name: looped beards
