# Clubs: what water, fire and time have made.

# Everyday finds
- {id: dry_cave, suit: C, weight: 40, interest: 0, rest_years: 0, name: a small dry cave, site: the dry cave, glyph: cavern, effects: [resources: 1d4]}
- {id: root_hollow, suit: C, depths: [0, 2], weight: 30, interest: 0, rest_years: 0, name: a hollow full of roots, site: the root hollow, glyph: cavern, effects: [resources: 2d4]}
- {id: bat_roost, suit: C, depths: [0, 5], weight: 20, interest: 1, rest_years: 10, name: a cave full of bats, site: the bat cave, glyph: cavern, effects: [gain: {food: 2}]}
- {id: dripstone_grotto, suit: C, depths: [1, 16], weight: 25, interest: 1, rest_years: 0, name: a grotto hung with dripstone, site: the grotto, glyph: cavern, effects: [resources: 2d4]}
- {id: loose_scree, suit: C, weight: 25, interest: 0, rest_years: 0, name: a fault full of loose stone, site: the scree, glyph: rubble, effects: [resources: 2d4]}
- {id: wild_mushrooms, suit: C, depths: [1, 20], weight: 20, interest: 1, rest_years: 0, name: a patch of wild mushrooms, site: the mushroom cave, glyph: mushroom, effects: [gain: {food: 3}]}
- {id: drip_pool, suit: C, depths: [2, 20], weight: 15, interest: 0, rest_years: 0, name: a shallow pool, site: the drip pool, glyph: pool, liquid: water}
- {id: spar_cave, suit: C, depths: [6, 39], weight: 25, interest: 0, rest_years: 0, name: a cave lined with spar, site: the spar cave, glyph: crystal, effects: [goods: 2d4]}
- {id: cold_lava_tube, suit: C, depths: [11, 39], weight: 30, interest: 0, rest_years: 0, name: a cold lava tube, site: the lava tube, glyph: cavern, effects: [resources: 2d4, material: basalt]}

# Remarkable finds
- {id: sweet_spring, suit: C, depths: [0, 8], weight: 3, once: true, when: {no_room: [cistern], not_happened: [black_lake, buried_river, hot_spring]}, tags: [found_water], name: a spring of sweet water, site: the spring, glyph: spring, liquid: water, effects: [gain: {food: 6, healing: 1}]}
- {id: black_lake, suit: C, depths: [4, 30], weight: 5, interest: 3, once: true, tags: [found_water, wonder, unbuildable], name: a black lake, site: the black lake, glyph: pool, liquid: water, effects: [gain: {food: 8}]}
- {id: buried_river, suit: C, depths: [5, 30], weight: 7, once: true, tags: [found_water, unbuildable], name: a river under the ground, site: the buried river, glyph: river, liquid: water, effects: [gain: {resources: 1}]}
- {id: hot_spring, suit: C, depths: [5, 39], weight: 7, once: true, tags: [found_water], name: a hot spring, site: the hot spring, glyph: spring, liquid: water, effects: [gain: {cheer: 1, healing: 1}]}
- {id: glow_worm_sky, suit: C, depths: [1, 12], weight: 3, once: true, tags: [wonder, unbuildable], name: a cavern roofed with glow-worms, site: the glow-worm cavern, glyph: cavern, effects: [morale: 1]}
- {id: piping_cave, suit: C, depths: [0, 12], weight: 2, once: true, name: a cave that sings in the draught, site: the singing cave, glyph: cavern, effects: [gain: {vent: 1}]}
- {id: old_ice, suit: C, depths: [1, 10], weight: 3, once: true, when: {not_land: [volcanic]}, name: a cave of ancient ice, site: the ice cave, glyph: crystal, effects: [gain: {food: 8}]}
- {id: mushroom_forest, suit: C, depths: [4, 28], weight: 4, once: true, tags: [wonder], name: a forest of giant mushrooms, site: the mushroom forest, glyph: forest, effects: [resources: 3d6, gain: {food: 12}]}
- {id: soundless_chasm, suit: C, depths: [7, 39], weight: 10, interest: 3, once: true, tags: [deed_depth, unbuildable], name: a chasm with no bottom, site: the chasm, glyph: chasm}
- {id: cavern_with_weather, suit: C, depths: [8, 39], weight: 10, interest: 3, once: true, tags: [wonder, deed_depth, found_water], name: a cavern with its own weather, site: the raining cavern, glyph: cavern, liquid: water, effects: [gain: {food: 8}]}
- {id: sunless_sea, suit: C, depths: [10, 39], weight: 12, interest: 3, once: true, tags: [wonder, deed_depth, found_water, unbuildable], name: the shore of a sunless sea, site: the shore, glyph: pool, liquid: water, effects: [goods: 3d6, material: pearl]}
- {id: tame_fire, suit: C, depths: [7, 39], weight: 9, once: true, tags: [unbuildable], name: a steady well of magma, site: the fire well, glyph: magma, liquid: magma, effects: [gain: {resources: 2}]}
- {id: slipping_fault, suit: C, depths: [2, 39], weight: 5, when: {impassable: {min: 1}}, name: a fault under strain, site: the slipped fault, glyph: rubble, effects: [breach: barrier]}

# Hazards
- {id: water_pocket, suit: C, depths: [2, 39], weight: 8, interest: 1, rest_years: 15, tags: [found_water], topics: [drowning], name: a pocket of pent water, site: the wet heading, glyph: pool, liquid: water, sign: water, effects: [release: {fluid: water, volume: 1d3+1}]}
- {id: drowned_fissure, suit: C, depths: [3, 39], weight: 6, interest: 1, tags: [found_water], topics: [drowning], name: a fissure full of water, site: the fissure, glyph: river, liquid: water, sign: water, effects: [release: {fluid: water, volume: 2d3+1}]}
- {id: hanging_lake, suit: C, depths: [4, 39], weight: 6, interest: 1, tags: [found_water], topics: [drowning], name: the underside of a lake, site: the lake breach, glyph: pool, liquid: water, sign: water, effects: [release: {fluid: water, volume: 2d4+3}]}
- {id: magma_pipe, suit: C, depths: [6, 39], weight: 14, interest: 1, topics: [burning], name: a pipe of magma, site: the burnt heading, glyph: magma, liquid: magma, sign: magma, effects: [release: {fluid: magma, volume: 1d3+1}]}
- {id: magma_chamber, suit: C, depths: [10, 39], weight: 9, interest: 1, topics: [burning], name: a chamber of magma, site: the fire breach, glyph: magma, liquid: magma, sign: magma, effects: [release: {fluid: magma, volume: 2d3+2}]}
- {id: volcano_vein, suit: C, depths: [2, 39], weight: 24, interest: 1, rest_years: 15, when: {land: [volcanic]}, topics: [burning], name: one of the mountain's own fires, site: the vent, glyph: magma, liquid: magma, sign: magma, effects: [release: {fluid: magma, volume: 1d4+1}]}
- {id: chokedamp_hollow, suit: C, depths: [3, 39], weight: 8, interest: 1, name: a hollow full of chokedamp, site: the foul hollow, glyph: gas, sign: gas, effects: [release: {fluid: gas, volume: 2d3}]}
- {id: rotten_roof, suit: C, depths: [1, 39], weight: 4, interest: 3, tags: [disaster, cave_in], topics: [burial_alive], name: a roof of rotten shale, site: the roof fall, glyph: rubble, sign: collapse, effects: [deaths: 1d3, morale: -1]}
- id: hollow_underfoot
  suit: C
  depths: [3, 39]
  weight: 5
  interest: 3
  tags: [disaster, cave_in]
  topics: [burial_alive]
  name: a great hollow with a thin roof
  site: the sinkhole
  glyph: chasm
  sign: collapse
  cast: {room: {kind: place, room: [workshop, farm, home, store]}}
  effects: [ruin: room, deaths: 1d2, morale: -1]
- id: running_gravel
  suit: C
  depths: [2, 39]
  weight: 5
  interest: 3
  once: true
  tags: [cave_in]
  topics: [burial_alive]
  name: a chimney of running gravel
  site: the gravel run
  glyph: rubble
  sign: collapse
  cast: {buried: {prefers: [miner, porter, mason]}}
  effects: [mark: {name: withdrawn, on: buried}]
  then: [{one_of: [buried_fed_by_pipe, buried_given_up], decided: true}]
- {id: cave_den, suit: C, depths: [1, 39], weight: 8, interest: 1, rest_years: 12, name: a den, site: the den, glyph: nest, sign: creature, cast: {foe: {kind: foe, new: true, monster: [beast, raider, dragon]}}, effects: [attack: {at: place}]}
