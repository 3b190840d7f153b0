# A novelty reads after "took to wearing" and "the fashion for".
- id: victory_wreath_headwear
  mood: victory
  novelty: wreaths of green leaves
  why: the first had been thrown from the gate and fitted
  wear: {headwear: wreath}
- id: victory_beard_tooth
  mood: victory
  novelty: a trophy tooth hung in the beard
  why: everybody claimed to have been in front
  token: {shape: tooth, at: beard, hex: "#f3efe4"}
- id: victory_rowan_colour
  mood: victory
  novelty: scarlet from neck to knee
  why: there was no longer any need to hide
  wear: {colour: rowan}
- id: victory_body_sash
  mood: victory
  novelty: a broad sash from shoulder to hip
  why: the banners had been cut up and shared out
  token: {shape: sash, at: body, hex: "#b8352c"}
- id: victory_horned_headwear
  mood: victory
  novelty: helms with horns on
  why: nobody expected to need a low passage in a hurry again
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
  why: they had been tied up long enough
  wear: {beard: fan}
- id: victory_temple_feather
  mood: victory
  novelty: a tall red plume
  why: the mood called for more height
  token: {shape: feather, at: temple, hex: "#b8352c"}
- id: victory_cheeks_cross
  mood: victory
  novelty: painted scars
  why: those who had real ones were getting all the ale
  token: {shape: cross, at: cheeks, hex: "#b8352c"}
- id: victory_hand_arrow
  mood: victory
  novelty: a spent arrow carried like a cane
  why: there were so many lying about
  token: {shape: arrow, at: hand, hex: "#8a6238"}
- id: victory_boots_bell
  mood: victory
  novelty: "bells of {material} on the boots"
  why: no one had to creep any more
  token: {shape: bell, at: boots}
  of: [metal]
- id: victory_armlets_ornament
  mood: victory
  novelty: "arm rings of {material} for all who stood to arms"
  why: the old songs said that it was done
  wear: {ornament: armlets}
- id: victory_hem_star
  mood: victory
  novelty: stars stitched round the hem
  why: each stood for a night on watch
  token: {shape: star, at: hem, hex: "#e2b53a"}
