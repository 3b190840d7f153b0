# A novelty reads after "took to wearing" and "the fashion for".
- id: mourning_cuff_stitches
  topics: [grief]
  mood: mourning
  novelty: grey thread sewn into the left cuff
  why: one mourner did it and the rest understood
  token: {shape: stitches, at: cuff, hex: "#8d8a84"}
- id: mourning_square_beard
  mood: mourning
  novelty: beards cut square and short
  why: the cut lengths had been buried with the dead
  wear: {beard: square}
- id: mourning_soot_colour
  mood: mourning
  novelty: black from neck to knee
  why: nobody had the heart to mix another vat
  wear: {colour: soot}
- id: mourning_cheeks_stripe
  mood: mourning
  novelty: a stripe of ash down each cheek
  why: it saved being asked how one was
  token: {shape: stripe, at: cheeks, hex: "#8d8a84"}
- id: mourning_belt_lamp
  mood: mourning
  novelty: an unlit lamp at the belt
  why: somebody had to carry the lamps of the dead
  token: {shape: lamp, at: belt, hex: "#7b8088"}
- id: mourning_wild_beard
  mood: mourning
  novelty: beards left uncombed
  why: it seemed wrong to take trouble over them
  wear: {beard: wild}
- id: mourning_arm_band
  mood: mourning
  novelty: a black band round the arm
  why: it could be worn at the rock face
  token: {shape: band, at: arm, hex: "#2f2c30"}
- id: mourning_hood_headwear
  mood: mourning
  novelty: hoods drawn well forward
  why: people wanted somewhere private to keep their faces
  wear: {headwear: hood}
- id: mourning_beard_stone
  mood: mourning
  novelty: a grave pebble knotted into the beard
  why: a grave cannot be carried to work
  token: {shape: stone, at: beard, hex: "#8d8a84"}
- id: mourning_shaved_hair
  topics: [grief]
  mood: mourning
  novelty: hair shaved to the skin
  why: grief ought to be felt on a cold morning
  wear: {hair: shaved, headwear: bare}
- id: mourning_belt_spoon
  mood: mourning
  novelty: a spare spoon at the belt
  why: no one could bear to lay it for the dead or to put it away
  token: {shape: spoon, at: belt, hex: "#cdb387"}
- id: mourning_shoulder_sprig
  topics: [grief]
  mood: mourning
  novelty: a sprig of yew at the shoulder
  why: it stayed green as long as the grief stayed fresh
  token: {shape: sprig, at: shoulder, hex: "#5f8a45"}
- id: mourning_hem_ribbon
  topics: [grief]
  mood: mourning
  novelty: white ribbons along the hem
  why: one was tied for each week of mourning
  token: {shape: ribbon, at: hem, hex: "#f3efe4"}
