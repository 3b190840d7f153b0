# A novelty reads after "took to wearing" and "the fashion for".
- id: scarcity_hem_patch
  mood: scarcity
  novelty: patches on the outside
  why: there was no more point in hiding them
  token: {shape: patch, at: hem, hex: "#cdb387"}
- id: scarcity_undyed_colour
  mood: scarcity
  novelty: cloth left undyed
  why: dye was the first thing to be done without
  wear: {colour: undyed}
- id: scarcity_wraps_footwear
  mood: scarcity
  novelty: rags wound round the feet
  why: the boots were being saved for better days
  wear: {footwear: wraps}
- id: scarcity_belt_rope
  mood: scarcity
  novelty: a knotted rope for a belt
  why: it could be taken in a knot at a time
  token: {shape: rope, at: belt, hex: "#cdb387"}
- id: scarcity_cropped_beard
  mood: scarcity
  novelty: beards cropped to the chin
  why: the hair was wanted for rope
  wear: {beard: cropped}
- id: scarcity_hand_spoon
  mood: scarcity
  novelty: a spoon tied to the wrist
  why: a meal might come at any moment and not wait
  token: {shape: spoon, at: hand, hex: "#cdb387"}
- id: scarcity_tabard_garment
  mood: scarcity
  novelty: tabards cut from old sacks
  why: the sacks had nothing else to hold
  wear: {garment: tabard, cloth: sacking}
- id: scarcity_shoulder_nail
  mood: scarcity
  novelty: a nail in place of a brooch
  why: the brooches had been sold
  token: {shape: nail, at: shoulder, hex: "#7b8088"}
- id: scarcity_belt_candle
  mood: scarcity
  novelty: a candle end on a string
  why: each household had to bring its own light
  token: {shape: candle, at: belt, hex: "#f3efe4"}
- id: scarcity_poncho_garment
  mood: scarcity
  novelty: blankets with a hole for the head
  why: the same cloth had to serve by day and by night
  wear: {garment: poncho}
- id: scarcity_bare_footwear
  mood: scarcity
  novelty: no shoes below the gate
  why: leather was too dear to walk on
  wear: {footwear: bare}
- id: scarcity_cuff_tag
  mood: scarcity
  novelty: a ration tally at the cuff
  why: the storekeeper had stopped trusting faces
  token: {shape: tag, at: cuff, hex: "#cdb387"}
- id: scarcity_shoulder_mushroom
  mood: scarcity
  novelty: one dried mushroom pinned at the shoulder
  why: it was a point of pride not to have eaten it yet
  token: {shape: mushroom, at: shoulder, hex: "#8a6238"}
