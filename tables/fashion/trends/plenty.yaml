# A novelty reads after "took to wearing" and "the fashion for".
- id: plenty_doublet_garment
  mood: plenty
  novelty: sleeves slashed to show a second sleeve beneath
  why: one sleeve no longer seemed enough
  wear: {garment: doublet}
- id: plenty_ringlets_beard
  mood: plenty
  novelty: beards oiled and set in ringlets
  why: there was oil left over after the lamps
  wear: {beard: ringlets}
- id: plenty_hem_coin
  mood: plenty
  novelty: coins sewn along the hem
  why: the strongboxes were full
  token: {shape: coin, at: hem, hex: "#e2b53a"}
- id: plenty_curled_footwear
  mood: plenty
  novelty: slippers with long curled toes
  why: they proved that the wearer did not need to dig
  wear: {footwear: curled}
- id: plenty_saffron_colour
  mood: plenty
  novelty: saffron yellow on working days
  why: everybody knew what it cost
  wear: {colour: saffron}
- id: plenty_buckle_ornament
  mood: plenty
  novelty: "buckles of {material} as broad as a plate"
  why: there was more waist to hold in
  wear: {ornament: buckle}
- id: plenty_belt_pouch
  mood: plenty
  novelty: a fat purse in plain view
  why: nobody was poor enough to steal it
  token: {shape: pouch, at: belt, hex: "#b8352c"}
- id: plenty_boots_gem
  mood: plenty
  novelty: "studs of {material} on the boots"
  why: there was no room left higher up
  token: {shape: gem, at: boots}
  of: [gem, metal]
- id: plenty_belt_cup
  mood: plenty
  novelty: "a drinking cup of {material} at the belt"
  why: one never knew when there would be a toast
  token: {shape: cup, at: belt}
  of: [metal]
- id: plenty_steeple_headwear
  mood: plenty
  novelty: steeple hats too tall for the tunnels
  why: ceilings could always be raised
  wear: {headwear: steeple}
- id: plenty_temple_wheat
  mood: plenty
  novelty: an ear of barley tucked in the hair
  why: the stores would not miss it
  token: {shape: wheat, at: temple, hex: "#e2b53a"}
- id: plenty_beads_ornament
  mood: plenty
  novelty: "whole strings of {material} beads in the beard"
  why: a single bead had begun to look like bad luck
  wear: {ornament: beads}
- id: plenty_beard_dye
  mood: plenty
  novelty: beards powdered with yellow spangles
  why: the sweepings of the workshops were worth showing off
  token: {shape: dye, at: beard, hex: "#e2b53a"}
