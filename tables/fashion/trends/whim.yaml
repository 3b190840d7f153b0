# A novelty reads after "took to wearing" and "the fashion for".
- id: whim_beard_dye
  mood: whim
  novelty: beards dyed blue
  why: one dwarf fell in the vat and was admired
  token: {shape: dye, at: beard, hex: "#3f6bb0"}
- id: whim_temple_mushroom
  mood: whim
  novelty: a mushroom behind the ear
  why: somebody popular had forgotten that it was there
  token: {shape: mushroom, at: temple, hex: "#b8352c"}
- id: whim_face_spectacles
  mood: whim
  novelty: spectacles with no glass in them
  why: they made the wearer look as though the sums had been checked
  token: {shape: spectacles, at: face}
  of: [metal]
- id: whim_looped_beard
  mood: whim
  novelty: beards looped up to the ears
  why: it was first done for a wager
  wear: {beard: looped}
- id: whim_stocking_headwear
  mood: whim
  novelty: caps with tails down to the elbow
  why: each knitter wished to outdo the last
  wear: {headwear: stocking}
- id: whim_boots_tassel
  mood: whim
  novelty: tassels on the boots
  why: the cats enjoyed it
  token: {shape: tassel, at: boots, hex: "#dd7f2c"}
- id: whim_hand_glove
  mood: whim
  novelty: one red glove
  why: the young had found that it annoyed the old
  token: {shape: glove, at: hand, hex: "#b8352c"}
- id: whim_belt_key
  mood: whim
  novelty: a key that opened nothing
  why: it made people wonder
  token: {shape: key, at: belt}
  of: [metal]
- id: whim_point_beard
  mood: whim
  novelty: beards waxed to a point
  why: it was handy for indicating things
  wear: {beard: point}
- id: whim_beard_ribbon
  mood: whim
  novelty: a bow in the beard
  why: a child tied the first and nobody dared remove it
  token: {shape: ribbon, at: beard, hex: "#dd8fa0"}
- id: whim_pattens_footwear
  mood: whim
  novelty: pattens a hand high
  why: somebody had wanted to see over a crowd
  wear: {footwear: pattens}
- id: whim_shoulder_fish
  mood: whim
  novelty: "a small fish of {material} at the shoulder"
  why: there had been a joke that no one could afterwards explain
  token: {shape: fish, at: shoulder}
  of: [metal, animal]
- id: whim_topknot_hair
  mood: whim
  novelty: hair piled in a topknot
  why: it gave warning of low ceilings
  wear: {hair: topknot, headwear: bare}
