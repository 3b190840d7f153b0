# A novelty reads after "took to wearing" and "the fashion for".
- id: humans_beret_headwear
  mood: foreign
  people: humans
  novelty: flat bonnets in the human style
  why: the envoys had looked so tall in them
  wear: {headwear: beret}
- id: humans_doublet_garment
  mood: foreign
  people: humans
  novelty: slashed doublets like a human courtier's
  why: the traders swore that everyone was wearing them
  wear: {garment: doublet}
- id: humans_cropped_beard
  mood: foreign
  people: humans
  novelty: beards trimmed almost to the jaw
  why: the young thought that it looked worldly
  wear: {beard: cropped}
- id: humans_waders_footwear
  mood: foreign
  people: humans
  novelty: long riding boots
  why: they made one look as if one had a horse outside
  wear: {footwear: waders}
- id: elves_wreath_headwear
  mood: foreign
  people: elves
  novelty: leaves wound round the head in the elvish way
  why: it had looked effortless on the elves
  wear: {headwear: wreath}
- id: elves_temple_flower
  mood: foreign
  people: elves
  novelty: a white blossom over one ear
  why: the elves had left some and they would not wilt
  token: {shape: flower, at: temple, hex: "#f3efe4"}
- id: elves_robe_garment
  mood: foreign
  people: elves
  novelty: trailing robes of forest green
  why: it was hoped that they would lend height
  wear: {garment: robe, colour: moss}
- id: shirelings_beard_flower
  mood: foreign
  people: shirelings
  novelty: a meadow daisy in the beard
  why: the shirelings handed them to everyone
  token: {shape: flower, at: beard, hex: "#e2b53a"}
- id: shirelings_hand_pipe
  mood: foreign
  people: shirelings
  novelty: a long clay pipe on a wrist cord
  why: the shirelings got so much done while seeming to sit still
  token: {shape: pipe, at: hand, hex: "#f3efe4"}
- id: shirelings_brim_headwear
  mood: foreign
  people: shirelings
  novelty: broad gardening hats
  why: they had come as packing round the cheeses
  wear: {headwear: brim}
- id: kobolds_hem_coin
  mood: foreign
  people: kobolds
  novelty: odd buttons sewn all round the hem
  why: the kobolds gave them as marks of high esteem
  token: {shape: coin, at: hem, hex: "#cdb387"}
- id: kobolds_candle_headwear
  mood: foreign
  people: kobolds
  novelty: a candle stuck on the hat in the kobold way
  why: it worked, galling as that was
  wear: {headwear: candle}
- id: kobolds_beard_key
  mood: foreign
  people: kobolds
  novelty: a stolen-looking key in the beard
  why: among kobolds it is rude to own nothing of a friend's
  token: {shape: key, at: beard}
  of: [metal]
- id: dwarves_forked_beard
  mood: foreign
  people: dwarves
  novelty: beards forked as the other holds wore them
  why: nobody liked being taken for a country cousin
  wear: {beard: forked}
- id: dwarves_horned_headwear
  mood: foreign
  people: dwarves
  novelty: old-fashioned horned helms
  why: some visiting cousins had been disappointed not to see any
  wear: {headwear: horned}
- id: dwarves_clasp_ornament
  mood: foreign
  people: dwarves
  novelty: "heavy beard clasps of {material}"
  why: our neighbours' clasps had been noticeably bigger than ours
  wear: {ornament: clasp}
- id: mothkin_brow_feelers
  mood: foreign
  people: mothkin
  novelty: a pair of feathery feelers
  why: the mothkin found a bare forehead hard to read
  token: {shape: feelers, at: brow, hex: "#cdb387"}
- id: mothkin_hand_lamp
  mood: foreign
  people: mothkin
  novelty: a little lamp hung from the wrist
  why: the mothkin gave better prices to anyone holding one
  token: {shape: lamp, at: hand, hex: "#e2b53a"}
- id: mothkin_cloak_garment
  mood: foreign
  people: mothkin
  novelty: dust-grey cloaks cut like folded wings
  why: they made the mothkin look so mysterious
  wear: {garment: cloak, colour: ash}
- id: fenwalkers_pattens_footwear
  mood: foreign
  people: fenwalkers
  novelty: stilted pattens in the fenwalker manner
  why: it was tiring to bargain with someone's knees
  wear: {footwear: pattens}
- id: fenwalkers_temple_feather
  mood: foreign
  people: fenwalkers
  novelty: a grey heron plume
  why: it entitled the wearer to half fare on the ferries
  token: {shape: feather, at: temple, hex: "#8d8a84"}
- id: fenwalkers_belt_scroll
  mood: foreign
  people: fenwalkers
  novelty: a sealed writ at the belt
  why: no fenwalker respects a person without a lawsuit
  token: {shape: scroll, at: belt, hex: "#f3efe4"}
- id: cairnfolk_beard_bell
  mood: foreign
  people: cairnfolk
  novelty: a goat bell in the beard
  why: the cairnfolk were less apt to tread on what they could hear
  token: {shape: bell, at: beard}
  of: [metal]
- id: cairnfolk_poncho_garment
  mood: foreign
  people: cairnfolk
  novelty: herders' blanket capes
  why: one cairnfolk scarf made six capes
  wear: {garment: poncho}
- id: cairnfolk_hand_crook
  mood: foreign
  people: cairnfolk
  novelty: a herder's crook hooked over the arm
  why: the cairnfolk would not discuss business with the empty-handed
  token: {shape: crook, at: hand, hex: "#8a6238"}
- id: foreign_brow_coin
  mood: foreign
  novelty: a foreign coin on the brow
  why: nobody knew what else it was good for
  token: {shape: coin, at: brow, hex: "#e2b53a"}
- id: foreign_headcloth_headwear
  mood: foreign
  novelty: outlandish wound headcloths
  why: a guest had left one behind
  wear: {headwear: headcloth}
- id: foreign_body_sash
  mood: foreign
  novelty: a striped traveller's sash
  why: it suggested that the wearer had been somewhere
  token: {shape: sash, at: body, hex: "#3f6bb0"}
