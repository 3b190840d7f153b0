# A peak keeps the sun off the gate, and one dwarf sets out to shorten it.
- {id: peak_to_be_shortened, system: land, interest: 3, arises: chance, weight: 38, once: true, when: {land: [mountains], year: {max: 45}}, cast: {climber: {prefers: [stubborn, dreamy]}}, then: [{one_of: [sun_reaches_the_gate], seasons: 6d6+30}]}
# Many years later the sun comes through the notch.
- {id: sun_reaches_the_gate, system: land, interest: 3, tags: [deed_craft], keep: [climber], cast: {climber: {no_mark: [maimed]}}, effects: [morale: 2, name: {of: climber, as: [Sunfetcher, Peak-Biter]}]}
# Snow overhangs the gate, and the hold must whisper.
- {id: winter_of_whispers, system: land, interest: 3, arises: chance, weight: 90, once: true, when: {land: [mountains, glacier], season: [winter]}, cast: {shouter: {prefers: [hot_tempered, merry]}}, then: [{one_of: [shouter_brings_down_the_snow], seasons: 1}]}
# The loudest dwarf is sent to bring it down.
- {id: shouter_brings_down_the_snow, system: land, keep: [shouter], effects: [morale: 1, name: {of: shouter, as: [Snowfeller, the Loud]}]}
# The spoil heap is taken for an ancient hill.
- {id: spoil_heap_gets_a_legend, system: land, arises: chance, weight: 60, once: true, when: {land: [hills, meadow, karst], year: {min: 30}}, cast: {tipper: {prefers: [porter, miner]}}, effects: [goods: 1d4]}
# The river ice holds a messenger, with a letter half legible.
- {id: messenger_in_the_ice, system: land, interest: 3, arises: chance, weight: 120, once: true, tags: [omen], when: {land: [cold], season: [winter]}, cast: {finder: {prefers: [hunter, curious]}}}
# A dwarf fetches ice across hot country for a sick friend.
- {id: ice_fetched_for_a_friend, topics: [plague], system: land, interest: 3, arises: chance, weight: 200, once: true, when: {land: [hot], season: [summer]}, cast: {patient: {}, runner: {unrelated_to: patient, prefers: [loyal, kind]}}, effects: [tie: {kind: friend, from: patient, to: runner, mutual: true}]}
# The hold has been dug across the eels' road.
- {id: eels_keep_their_road, system: land, interest: 3, arises: chance, weight: 240, once: true, when: {land: [wet], season: [autumn]}, cast: {porter: {prefers: [patient, cook]}}, effects: [gain: {food: 4}]}
# The first rain in years.
- {id: rain_after_years, system: land, interest: 3, arises: chance, weight: 60, once: true, tags: [wonder], when: {land: [dry], year: {min: 12}}, cast: {child: {age: child}}, effects: [morale: 2]}
# The trees take the axes, and give them back.
- {id: trees_take_the_axes, system: land, interest: 3, arises: chance, weight: 60, once: true, tags: [omen], when: {land: [wooded]}, cast: {feller: {prefers: [carpenter, cooper]}}, effects: [resources: -1d4]}
# A ship takes the forge chimney for a harbour light.
- {id: ship_steers_for_our_chimney, system: land, interest: 3, arises: chance, weight: 200, once: true, when: {land: [coastal], room: [forge]}, cast: {stoker: {prefers: [smith, lampwright]}}, effects: [morale: -1, gain: {trade: 1}]}
# The volcano falls silent, and nobody can sleep.
- {id: volcano_holds_its_breath, system: land, interest: 3, arises: chance, weight: 70, once: true, tags: [omen], when: {land: [volcanic], year: {min: 5}}, cast: {drummer: {prefers: [cooper, singer]}}}
# Every party that goes out counts one too many.
- {id: one_extra_in_the_party, system: land, interest: 3, arises: chance, weight: 200, once: true, tags: [omen], topics: [undead], when: {land: [haunted]}, cast: {counter: {prefers: [kind, diligent]}}}
# The wind carries the washing to a neighbour.
- {id: washing_blows_abroad, system: land, arises: chance, weight: 19, once: true, when: {land: [windy]}, cast: {owner: {prefers: [proud, shy]}, faction: {kind: faction, stance: {min: -2, max: 10}, no_mark: [enemy]}}, effects: [stance: {of: faction, by: 1}]}
# In rich soil, the pit props take root.
- {id: pit_props_come_into_leaf, system: land, arises: chance, weight: 140, once: true, when: {land: [fertile], season: [spring]}, cast: {joiner: {prefers: [carpenter, farmer]}}, effects: [gain: {food: 4}]}
