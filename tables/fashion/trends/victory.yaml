# A novelty reads after "took to wearing" and "the fashion for".
- id: victory_wreath_headwear
  mood: victory
  novelty: wreaths of green leaves
  why: somebody had thrown one in the cheering, and it fitted
  wear: {headwear: wreath}
- id: victory_beard_tooth
  mood: victory
  novelty: a trophy tooth hung in the beard
  why: everybody claimed to have been in front
  token: {shape: tooth, at: beard, hex: "#f3efe4"}
- id: victory_rowan_colour
  mood: victory
  novelty: scarlet from neck to knee
  why: nobody felt like going unnoticed
  wear: {colour: rowan}
- id: victory_body_sash
  mood: victory
  novelty: a broad sash from shoulder to hip
  why: the bunting had been cut up and shared out
  token: {shape: sash, at: body, hex: "#b8352c"}
- id: victory_horned_headwear
  mood: victory
  novelty: helms with horns on
  why: heroes have them in pictures
  wear: {headwear: horned}
- id: victory_shoulder_medal
  mood: victory
  novelty: "medals of {material}"
  why: it proved easier to strike one for everyone than to choose
  token: {shape: medal, at: shoulder}
  of: [metal]
- id: victory_fan_beard
  mood: victory
  novelty: beards combed out like a fan
  why: everyone felt larger than usual
  wear: {beard: fan}
- id: victory_temple_feather
  mood: victory
  novelty: a tall red plume
  why: the mood called for more height
  token: {shape: feather, at: temple, hex: "#b8352c"}
- id: victory_cheeks_cross
  mood: victory
  novelty: painted scars
  why: they made the wearer look as if there were a story to tell
  token: {shape: cross, at: cheeks, hex: "#b8352c"}
- id: victory_hand_arrow
  mood: victory
  novelty: a spent arrow stuck through the cuff
  why: it suggested a narrow escape
  token: {shape: arrow, at: hand, hex: "#8a6238"}
- id: victory_boots_bell
  mood: victory
  novelty: "bells of {material} on the boots"
  why: nobody felt like going quietly
  token: {shape: bell, at: boots}
  of: [metal]
- id: victory_armlets_ornament
  mood: victory
  novelty: "arm rings of {material} up to the elbow"
  why: that is how it is done in the old songs
  wear: {ornament: armlets}
- id: victory_hem_star
  mood: victory
  novelty: stars stitched round the hem
  why: each stood for something to boast of
  token: {shape: star, at: hem, hex: "#e2b53a"}
