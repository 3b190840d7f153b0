# A novelty reads after "took to wearing" and "the fashion for".
- id: defiance_brow_dots
  mood: defiance
  novelty: a black thumbprint on the brow
  why: it was a way of signing a complaint without writing one
  token: {shape: dots, at: brow, hex: "#2f2c30"}
- id: defiance_apron_garment
  mood: defiance
  novelty: working aprons on feast days
  why: it reminded certain people who did the work
  wear: {garment: apron}
- id: defiance_knot_beard
  mood: defiance
  novelty: beards tied in one hard knot
  why: the matter was not going to be let go
  wear: {beard: knot}
- id: defiance_bare_headwear
  mood: defiance
  novelty: no hats at all
  why: a hat that is not worn cannot be doffed
  wear: {headwear: bare}
- id: defiance_shoulder_ribbon
  mood: defiance
  novelty: a red kerchief at the shoulder
  why: red is hard to overlook
  token: {shape: ribbon, at: shoulder, hex: "#b8352c"}
- id: defiance_cuff_chain
  mood: defiance
  novelty: a broken chain at the wrist
  why: the meaning could always be denied
  token: {shape: chain, at: cuff, hex: "#7b8088"}
- id: defiance_beard_flower
  mood: defiance
  novelty: a thistle in the beard
  why: nobody could then be led by the beard
  token: {shape: flower, at: beard, hex: "#7a4a8c"}
- id: defiance_clogs_footwear
  mood: defiance
  novelty: loud wooden clogs
  why: a speech could be stamped out without a word being said
  wear: {footwear: clogs}
- id: defiance_cheeks_stitches
  mood: defiance
  novelty: a line of stitches painted over each cheek
  why: it showed how much was not being said
  token: {shape: stitches, at: cheeks, hex: "#2f2c30"}
- id: defiance_hand_hammer
  mood: defiance
  novelty: a hammer strapped to the wrist
  why: it was only a tool and nobody could say otherwise
  token: {shape: hammer, at: hand, hex: "#7b8088"}
- id: defiance_body_sash
  mood: defiance
  novelty: a green sash
  why: no rule had yet been made against green
  token: {shape: sash, at: body, hex: "#5f8a45"}
- id: defiance_nosering_ornament
  mood: defiance
  novelty: "nose rings of {material} with no rope attached"
  why: somebody in authority had used the word cattle
  wear: {ornament: nosering}
- id: defiance_cuff_nail
  mood: defiance
  novelty: a nail stuck through the cuff
  why: a nail only goes in deeper for being hit
  token: {shape: nail, at: cuff, hex: "#7b8088"}
