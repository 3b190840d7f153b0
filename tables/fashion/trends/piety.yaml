# A novelty reads after "took to wearing" and "the fashion for".
- id: piety_belt_hammer
  mood: piety
  novelty: "a small hammer of {material} at the belt"
  why: the Maker might call for it at any time
  token: {shape: hammer, at: belt}
  of: [metal]
- id: piety_brow_eye
  mood: piety
  novelty: an open eye painted on the brow
  why: the ancestors liked to see out
  token: {shape: eye, at: brow, hex: "#f3efe4"}
- id: piety_robe_garment
  mood: piety
  novelty: plain floor-length robes
  why: knees were thought to distract from prayer
  wear: {garment: robe}
- id: piety_beard_scroll
  mood: piety
  novelty: a prayer scroll tied in the beard
  why: it was said over again each time the chin moved
  token: {shape: scroll, at: beard, hex: "#f3efe4"}
- id: piety_bare_footwear
  mood: piety
  novelty: no shoes on the living rock
  why: it was rude to keep a sole between oneself and the Stone
  wear: {footwear: bare}
- id: piety_candle_headwear
  mood: piety
  novelty: a lit candle on the hat
  why: a flame was held to be a prayer that needed no attention
  wear: {headwear: candle}
- id: piety_triple_beard
  mood: piety
  novelty: beards in three plaits for the three vows
  why: a vow is harder to forget when it has to be combed
  wear: {beard: triple}
- id: piety_hand_stone
  mood: piety
  novelty: a rough stone slung from one wrist
  why: everyone should bear a little of what the roof bears
  token: {shape: stone, at: hand, hex: "#8d8a84"}
- id: piety_chalk_colour
  mood: piety
  novelty: clothes whitened with pipeclay
  why: it showed every stain and so did the soul
  wear: {colour: chalk}
- id: piety_belt_rope
  mood: piety
  novelty: a knotted prayer cord for a girdle
  why: the litany had grown too long to count on fingers
  token: {shape: rope, at: belt, hex: "#f3efe4"}
- id: piety_browstone_ornament
  mood: piety
  novelty: "a pendant of {material} on the brow"
  why: it touched the rock first in bowing
  wear: {ornament: browstone}
- id: piety_cuff_bell
  mood: piety
  novelty: a little bell at the cuff
  why: each stroke of work could then be an offering
  token: {shape: bell, at: cuff}
  of: [metal]
- id: piety_hand_staff
  mood: piety
  novelty: a pilgrim's staff on a wrist strap
  why: everyone meant to go on pilgrimage some day
  token: {shape: staff, at: hand, hex: "#8a6238"}
