# After a flood, the water goes on rising.
- id: water_keeps_rising
  system: dig
  interest: 3
  once: true
  topics: [drowning]
  after: {any_of: [flood], seasons: 1d4+1, chance: 10}
  when: {year: {min: 22}, flooded: {min: 1}, not_happened: [geomancer_dismisses_flood]}
  cast: {gauger: {prefers: [mason, cautious, diligent]}}
  then: [{one_of: [water_walled_off, water_drain_begun], seasons: 1d2, decided: true}]
# The hold gives up the wet workings, and is saved.
- {id: water_walled_off, system: dig, topics: [drowning], favoured_by: [cautious, humble, patient], cast: {gauger: {same_as: trigger.gauger, optional: true}}, effects: [resources: -4d6, gain: {resources: -1}]}
# The Overseer will give up nothing, and digs for a cavern to drain it into.
- id: water_drain_begun
  system: dig
  interest: 3
  weight: 14
  topics: [drowning]
  favoured_by: [bold, greedy, proud, stubborn]
  cast: {gauger: {same_as: trigger.gauger, optional: true}}
  then: [{one_of: [water_drain_works, hold_drowns], seasons: 1d3}]
# The cavern is empty.
- {id: water_drain_works, system: dig, interest: 3, tags: [triumph], topics: [drowning], cast: {place: {kind: place, fluid: water, optional: true}}, effects: [drain: place, morale: 2]}
# The cavern is where the water was coming from.
- {id: hold_drowns, system: dig, interest: 5, topics: [drowning], when: {year: {min: 11}}, effects: [end: drowned]}

# The hold heats itself from the magma that it has found.
- id: fire_let_in
  system: dig
  interest: 3
  once: true
  topics: [burning]
  after: {any_of: [magma_flow, tame_fire], seasons: 2d4+2, chance: 22}
  when: {year: {min: 22}}
  cast: {stoker: {prefers: [smith, tinker, masterwork]}}
  effects: [morale: 1, gain: {resources: 1}]
  then: [{one_of: [flues_stopped, flues_kept], seasons: 2d6, decided: true}]
# The fire is climbing the flues, and they are bricked up.
- {id: flues_stopped, system: dig, topics: [burning], favoured_by: [cautious, humble, honest], cast: {stoker: {same_as: trigger.stoker, optional: true}}, effects: [morale: -2, gain: {resources: -1}]}
# The fire is climbing the flues, but nobody will be cold again.
- id: flues_kept
  system: dig
  interest: 3
  weight: 14
  topics: [burning]
  favoured_by: [idle, merry, greedy, vain]
  cast: {stoker: {same_as: trigger.stoker, optional: true}}
  then: [{one_of: [flues_set_solid, hold_burns], seasons: 1d4}]
# The fire sinks by itself.
- {id: flues_set_solid, system: dig, topics: [burning], effects: [gain: {resources: -1}, goods: 2d6, material: obsidian]}
# It comes up into every room at once.
- {id: hold_burns, system: dig, interest: 5, topics: [burning], when: {year: {min: 11}}, effects: [end: burnt]}

# The pillars that were left to hold the roof are the best ore in the hold.
- id: pillars_shaved
  system: dig
  interest: 3
  once: true
  topics: [burial_alive]
  after: {any_of: [scarcity, rich_vein], seasons: 2d6, chance: 14}
  when: {year: {min: 22}, depth: {min: 6}}
  cast: {mason: {prefers: [mason, honest, cautious]}}
  effects: [goods: 4d6]
  then: [{one_of: [pillars_made_good, pillars_whittled], seasons: 2d4, decided: true}]
# The roof is seen to be sinking, and the hold pays for new pillars.
- {id: pillars_made_good, system: dig, topics: [burial_alive], favoured_by: [cautious, honest, diligent], cast: {mason: {same_as: trigger.mason, optional: true}}, effects: [goods: -4d6, resources: -2d6]}
# Everyone takes just a little more.
- id: pillars_whittled
  system: dig
  interest: 3
  weight: 14
  topics: [burial_alive]
  favoured_by: [greedy, idle, sly, wealth]
  cast: {mason: {same_as: trigger.mason, optional: true}}
  effects: [goods: 3d6]
  then: [{one_of: [roof_settles, hold_collapses], seasons: 1d4}]
# The mountain comes down a foot, and stops.
- {id: roof_settles, system: dig, interest: 3, topics: [burial_alive], effects: [resources: -3d6, morale: -1]}
# It does not stop.
- {id: hold_collapses, system: dig, weight: 7, interest: 5, topics: [burial_alive], when: {year: {min: 11}}, effects: [end: collapsed]}
