# The waking of each monstrosity. What follows is in events/dig/monstrosities.yaml.

# Jewels hang in clear rock, which is the stomach of a sleeping wyrm.
- id: glass_wyrm_found
  suit: C
  depths: [7, 39]
  weight: 4
  interest: 4
  once: true
  tags: [monstrosity, unbuildable]
  name: a sleeping glass wyrm
  site: the wyrm's bed
  glyph: monster
  cast: {foe: {kind: foe, new: true, monster: [glass_wyrm]}}
  then: [{one_of: [wyrm_cut_open, wyrm_sheds], seasons: 1d6, decided: true}]
# A giant has been holding up the mountain, and asks for a day off.
- id: roofbearer_found
  suit: S
  depths: [8, 39]
  weight: 4
  interest: 4
  once: true
  tags: [monstrosity, unbuildable]
  when: {land: [high]}
  name: the roofbearer
  site: the bearer's hall
  glyph: monster
  cast: {foe: {kind: foe, new: true, monster: [roofbearer]}}
  then: [{one_of: [roofbearer_rested, roofbearer_refused], seasons: 1d4+3, decided: true}]
# A moth hatches that drinks light.
- id: gloom_moth_found
  suit: C
  depths: [6, 39]
  weight: 3
  interest: 4
  once: true
  tags: [monstrosity]
  name: the cocoon of a gloom moth
  site: the cocoon
  glyph: monster
  cast: {foe: {kind: foe, new: true, monster: [gloom_moth]}}
  effects: [morale: -1]
  then: [{one_of: [moth_led_out, moth_baited], seasons: 1d2}]
# A cave mouth calls in the voices of the dead.
- id: echo_maw_found
  suit: C
  depths: [7, 39]
  weight: 4
  interest: 4
  once: true
  tags: [monstrosity, omen, unbuildable]
  topics: [grief]
  name: an echo maw
  site: the calling cave
  glyph: monster
  cast: {foe: {kind: foe, new: true, monster: [echo_maw]}}
  then: [{one_of: [maw_answered, maw_caught_out], seasons: 1d4}]
# A crab counts the hold, and makes it one too many.
- id: tally_crab_found
  suit: S
  depths: [7, 39]
  weight: 4
  interest: 4
  once: true
  tags: [monstrosity, unbuildable]
  name: a tally crab
  site: the counting cave
  glyph: monster
  cast: {foe: {kind: foe, new: true, monster: [tally_crab]}}
  then: [{one_of: [crab_paid, crab_outcounted, crab_refused], seasons: 1d3, decided: true}]
# A hen of slag is sitting on an egg that is nearly cold.
- id: cinder_hen_found
  suit: C
  depths: [7, 39]
  weight: 4
  interest: 4
  once: true
  tags: [monstrosity, unbuildable]
  name: the nest of a cinder hen
  site: the hen's nest
  glyph: monster
  cast: {foe: {kind: foe, new: true, monster: [cinder_hen]}}
  then: [{one_of: [hen_robbed, hen_hatches], seasons: 1d6+1, decided: true}]
# A fine staircase turns out to be alive.
- id: stair_serpent_found
  suit: S
  depths: [6, 39]
  weight: 3
  interest: 4
  once: true
  tags: [monstrosity, unbuildable]
  name: a stair serpent
  site: the living stair
  glyph: monster
  cast: {foe: {kind: foe, new: true, monster: [stair_serpent]}}
  then: [{one_of: [serpent_mended, serpent_kept], seasons: 2d4}]
# A stone lion springs at the miner, and will take years to land.
- id: slow_lion_found
  suit: S
  depths: [6, 39]
  weight: 3
  interest: 4
  once: true
  tags: [monstrosity, unbuildable]
  name: a slow lion
  site: the lion's gallery
  glyph: monster
  cast: {foe: {kind: foe, new: true, monster: [slow_lion]}}
  then: [{one_of: [lion_spitted, lion_lands], seasons: 3d6+14}]
# A whale that swims in rock has been stranded since the sea left.
- id: stone_whale_found
  suit: C
  depths: [8, 39]
  weight: 5
  interest: 4
  once: true
  tags: [monstrosity, unbuildable]
  name: a stranded stone whale
  site: the whale's berth
  glyph: monster
  cast: {foe: {kind: foe, new: true, monster: [stone_whale]}}
  then: [{one_of: [whale_refloated, whale_tapped], seasons: 1d6+2, decided: true}]
# An urchin with golden spines drops one now and then.
- id: gilt_urchin_found
  suit: C
  depths: [7, 39]
  weight: 3
  interest: 4
  once: true
  tags: [monstrosity, unbuildable]
  name: a gilt urchin
  site: the urchin's hollow
  glyph: monster
  cast: {foe: {kind: foe, new: true, monster: [gilt_urchin]}}
  effects: [goods: 2d6, material: gold]
  then: [{one_of: [urchin_plucked, urchin_groomed], seasons: 2d6, decided: true}]
# A wasp builds a model of the hold, slightly ahead of events.
- id: augur_wasp_found
  suit: S
  depths: [7, 39]
  weight: 4
  interest: 4
  once: true
  tags: [monstrosity, omen, unbuildable]
  topics: [vermin]
  name: the nest of an augur wasp
  site: the paper hold
  glyph: monster
  cast: {foe: {kind: foe, new: true, monster: [augur_wasp]}}
  then: [{one_of: [wasp_believed, wasp_smoked], seasons: 2d4, decided: true}]
# A stag whose breath rusts iron has been stabled in a stall of glass.
- id: rust_stag_found
  suit: S
  depths: [8, 39]
  weight: 5
  interest: 4
  once: true
  tags: [monstrosity]
  name: the stall of a rust stag
  site: the glass stall
  glyph: monster
  cast: {foe: {kind: foe, new: true, monster: [rust_stag]}}
  effects: [resources: -2d6]
  then: [{one_of: [stag_let_through, stag_hunted], seasons: 1d2, decided: true}]
