# A novelty reads after "took to wearing" and "the fashion for".
- id: sickness_face_mask
  topics: [plague]
  mood: sickness
  novelty: a cloth tied over the nose and mouth
  why: the sickness was thought to travel on the breath
  token: {shape: mask, at: face, hex: "#f3efe4"}
- id: sickness_beard_pouch
  topics: [plague]
  mood: sickness
  novelty: a bag of bitter herbs in the beard
  why: bad air might be beaten by worse
  token: {shape: pouch, at: beard, hex: "#5f8a45"}
- id: sickness_face_beak
  topics: [plague]
  mood: sickness
  novelty: long leather beaks
  why: they kept other people at the proper distance
  token: {shape: beak, at: face, hex: "#8a6238"}
- id: sickness_bag_beard
  topics: [plague]
  mood: sickness
  novelty: beards shut up in bags
  why: a bag could be boiled
  wear: {beard: bag}
- id: sickness_hand_gloves
  topics: [plague]
  mood: sickness
  novelty: waxed gloves
  why: nobody liked to touch a door
  token: {shape: gloves, at: hand, hex: "#cdb387"}
- id: sickness_belt_bell
  topics: [plague]
  mood: sickness
  novelty: a warning bell at the belt
  why: the healthy wished to hear the sick coming
  token: {shape: bell, at: belt}
  of: [metal]
- id: sickness_hand_flask
  topics: [plague]
  mood: sickness
  novelty: a flask of vinegar hung from the wrist
  why: every coin and latch had to be wiped
  token: {shape: flask, at: hand, hex: "#5f8a45"}
- id: sickness_arm_band
  topics: [plague]
  mood: sickness
  novelty: a yellow band on the arm
  why: those who had recovered were wanted for nursing
  token: {shape: band, at: arm, hex: "#e2b53a"}
- id: sickness_shaved_hair
  topics: [plague]
  mood: sickness
  novelty: hair shorn to the scalp
  why: the sickness was thought to lodge there
  wear: {hair: shaved, headwear: bare}
- id: sickness_hand_staff
  topics: [plague]
  mood: sickness
  novelty: a staff strapped to the wrist to keep the neighbours off
  why: six feet is hard to judge by eye
  token: {shape: staff, at: hand, hex: "#f3efe4"}
- id: sickness_cheeks_dots
  topics: [plague]
  mood: sickness
  novelty: red spots painted on the cheeks
  why: the sickness might think that it had already called
  token: {shape: dots, at: cheeks, hex: "#b8352c"}
- id: sickness_beard_medal
  topics: [plague]
  mood: sickness
  novelty: "a charm of {material} against the sickness"
  why: it did at least as well as the physic
  token: {shape: medal, at: beard}
  of: [metal, gem]
- id: sickness_smock_garment
  topics: [plague]
  mood: sickness
  novelty: smocks that could be boiled
  why: anything else had to be burned
  wear: {garment: smock}
