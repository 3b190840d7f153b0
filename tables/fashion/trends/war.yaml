# A novelty reads after "took to wearing" and "the fashion for".
- id: war_mail_garment
  mood: war
  novelty: mail shirts at table
  why: the alarm did not keep to mealtimes
  wear: {garment: mail}
- id: war_bound_beard
  mood: war
  novelty: beards bound tight with cord
  why: a loose beard is a handle
  wear: {beard: bound}
- id: war_helm_headwear
  mood: war
  novelty: helms indoors and out
  why: there might not be time to fetch one
  wear: {headwear: helm}
- id: war_face_bar
  mood: war
  novelty: a bar of soot across the eyes
  why: it cut the glare of torches
  token: {shape: bar, at: face, hex: "#2f2c30"}
- id: war_belt_knife
  mood: war
  novelty: a bare knife at the belt
  why: a sheath cost half a second
  token: {shape: knife, at: belt, hex: "#7b8088"}
- id: war_arm_band
  mood: war
  novelty: a red band on the axe arm
  why: friend had to be told from foe in a dark passage
  token: {shape: band, at: arm, hex: "#b8352c"}
- id: war_beard_tag
  mood: war
  novelty: "a name tag of {material} tied in the beard"
  why: everyone wished to be buried under the right name
  token: {shape: tag, at: beard}
  of: [metal]
- id: war_shoulder_plate
  mood: war
  novelty: one plated shoulder
  why: there was only metal for the side that faced the door
  token: {shape: plate, at: shoulder, hex: "#7b8088"}
- id: war_quilted_garment
  mood: war
  novelty: quilted jackets stuffed with rag
  why: they would stop a spent arrow
  wear: {garment: quilted}
- id: war_belt_horn
  mood: war
  novelty: an alarm horn at the hip
  why: anyone might be the first to see something
  token: {shape: horn, at: belt, hex: "#cdb387"}
- id: war_hand_shield
  mood: war
  novelty: a round shield even at breakfast
  why: nobody knew when it would be wanted
  token: {shape: shield, at: hand, hex: "#8a6238"}
- id: war_crest_hair
  mood: war
  novelty: hair stiffened into a crest
  why: it added four inches to the front rank
  wear: {hair: crest, headwear: bare}
- id: war_spikes_footwear
  mood: war
  novelty: spiked boots
  why: a shield wall is only as good as its footing
  wear: {footwear: spikes}
