# Spades: what those who came before left behind.

# Everyday finds
- {id: old_hearth, suit: S, depths: [0, 4], weight: 30, interest: 0, rest_years: 0, name: an old hearth full of potsherds, site: the old hearth, glyph: ruin, effects: [resources: 1d4]}
- {id: beast_bones, suit: S, depths: [0, 14], weight: 30, interest: 0, rest_years: 0, name: a heap of old bones, site: the bone pit, glyph: bones, effects: [resources: 2d4, material: bone]}
- {id: old_spoil, suit: S, weight: 35, interest: 0, rest_years: 0, name: a gallery packed with someone else's spoil, site: the old gallery, glyph: rubble, effects: [resources: 2d4]}
- {id: dressed_stone, suit: S, depths: [2, 39], weight: 35, interest: 1, rest_years: 0, name: a fallen wall of dressed stone, site: the old wall, glyph: ruin, effects: [resources: 3d4]}
- {id: coin_jar, suit: S, depths: [0, 20], weight: 20, interest: 1, rest_years: 0, name: a jar of old coins, site: the coin hole, glyph: hoard, effects: [goods: 2d6]}
- {id: bronze_scrap, suit: S, depths: [4, 39], weight: 25, interest: 0, rest_years: 0, name: a heap of bronze wheels, site: the scrap heap, glyph: machine, effects: [resources: 2d6, material: bronze]}
- {id: empty_niches, suit: S, depths: [7, 39], weight: 25, interest: 0, rest_years: 0, name: a row of empty burial niches, site: the niches, glyph: tomb, effects: [goods: 1d6]}

# Remarkable finds
- {id: wall_of_hands, suit: S, depths: [0, 6], weight: 2, once: true, tags: [unbuildable], name: a wall of painted hands, site: the painted cave, glyph: shrine, effects: [morale: 1]}
- {id: forgotten_cheeses, suit: S, depths: [0, 7], weight: 2, once: true, name: a cellar of ancient cheeses, site: the cheese cellar, glyph: hoard, effects: [goods: 3d6]}
- {id: knee_high_town, suit: S, depths: [1, 14], weight: 2, once: true, tags: [wonder, unbuildable], name: a town no higher than a knee, site: the little town, glyph: ruin, effects: [gain: {lore: 1}]}
- {id: unpaid_wages, suit: S, depths: [1, 20], weight: 2, once: true, tags: [windfall], name: a pay chest, site: the old pay office, glyph: hoard, effects: [goods: 5d6]}
- {id: laid_table, suit: S, depths: [2, 24], weight: 2, interest: 3, once: true, tags: [omen], name: a table laid for the whole hold, site: the laid table, glyph: ruin, effects: [goods: 2d6, morale: -1]}
- {id: ribbed_hall, suit: S, depths: [3, 30], weight: 3, once: true, tags: [wonder], name: the ribs of an enormous beast, site: the ribs, glyph: bones, effects: [resources: 3d6, material: bone]}
- {id: door_bolted_this_side, suit: S, depths: [5, 39], weight: 5, interest: 3, once: true, tags: [omen, unbuildable], name: a door bolted on our side, site: the bolted door, glyph: door}
- {id: shaft_from_below, suit: S, depths: [7, 39], weight: 9, interest: 3, once: true, tags: [omen], name: a shaft dug from below, site: the upward shaft, glyph: ruin}
- {id: ancient_pump, suit: S, depths: [6, 39], weight: 6, once: true, name: an ancient pump that still works, site: the old pump, glyph: machine, effects: [gain: {pump: 1}, material: brass]}
- {id: runaway_borer, suit: S, depths: [5, 39], weight: 6, once: true, when: {impassable: {min: 1}}, name: a boring engine with its spring wound, site: the engine shed, glyph: machine, effects: [breach: barrier]}
- {id: deep_milestone, suit: S, depths: [8, 39], weight: 12, interest: 3, once: true, tags: [deed_depth, wonder], name: a paved road and a milestone, site: the deep road, glyph: ruin, effects: [resources: 3d6, gain: {lore: 1}]}

# Relics with a past
- {id: doorkeepers_weapon, suit: S, depths: [3, 39], weight: 3, interest: 3, once: true, tags: [relic_found], name: the bones of a sentry, site: the sentry's post, glyph: tomb, cast: {relic: {kind: relic, new: true, form: [weapon]}}}
- {id: empty_armour, suit: S, depths: [4, 39], weight: 4, once: true, tags: [relic_found], name: a deserter's hiding place, site: the deserter's hole, glyph: relic, cast: {relic: {kind: relic, new: true, form: [armour]}}}
- {id: prentice_piece, suit: S, depths: [1, 25], weight: 2, once: true, tags: [relic_found], name: a walled-up workshop, site: the old workshop, glyph: relic, cast: {relic: {kind: relic, new: true, form: [tool, instrument]}}}
- {id: lamp_left_burning, suit: S, depths: [5, 39], weight: 6, interest: 3, once: true, tags: [relic_found, wonder], name: a lamp left burning in a window, site: the lit window, glyph: relic, cast: {relic: {kind: relic, new: true, form: [lamp]}}}
- {id: idol_in_disgrace, suit: S, depths: [2, 39], weight: 2, once: true, tags: [relic_found, omen], name: a shrine with its idol turned to the wall, site: the old shrine, glyph: shrine, cast: {relic: {kind: relic, new: true, form: [idol]}}}
- {id: regalia_in_midden, suit: S, depths: [6, 39], weight: 7, once: true, tags: [relic_found], name: a royal rubbish heap, site: the old midden, glyph: relic, cast: {relic: {kind: relic, new: true, form: [regalia, jewel]}}}
- {id: earlier_chronicle, suit: S, depths: [5, 39], weight: 5, interest: 3, once: true, tags: [relic_found, omen], name: the desk of an earlier keeper, site: the old rolls room, glyph: relic, cast: {relic: {kind: relic, new: true, form: [book]}}}
- {id: peace_cup, suit: S, depths: [2, 30], weight: 2, once: true, tags: [relic_found], name: the remains of a peace conference, site: the treaty room, glyph: tomb, cast: {relic: {kind: relic, new: true, form: [goblet, ewer, bowl]}}}

# Hazards
- {id: drowned_workings, suit: S, depths: [3, 39], weight: 6, interest: 1, tags: [found_water], topics: [drowning], name: an old mine full of water, site: the old mine, glyph: pool, liquid: water, sign: water, effects: [release: {fluid: water, volume: 2d4}]}
- {id: foul_vault, suit: S, depths: [4, 39], weight: 6, interest: 1, name: a vault full of bad air, site: the foul vault, glyph: gas, sign: gas, effects: [goods: 2d6, release: {fluid: gas, volume: 1d4+1}]}
- {id: ancient_props, suit: S, depths: [2, 39], weight: 4, interest: 3, tags: [disaster, cave_in], topics: [burial_alive], name: an old gallery on rotten props, site: the fallen gallery, glyph: rubble, sign: collapse, effects: [deaths: 1d2, morale: -1]}
- {id: tenanted_ruin, suit: S, depths: [1, 39], weight: 8, interest: 1, rest_years: 12, name: a ruin with tenants, site: the ruined hall, glyph: nest, sign: creature, cast: {foe: {kind: foe, new: true}}, effects: [attack: {at: place}]}
- {id: old_prison, topics: [captivity], suit: S, depths: [6, 39], weight: 8, interest: 1, name: an old prison, site: the old prison, glyph: nest, sign: creature, cast: {foe: {kind: foe, new: true}}, effects: [attack: {at: place}]}
- {id: guarded_hoard, suit: S, depths: [4, 39], weight: 4, interest: 1, name: a hoard with an owner, site: the hoard chamber, glyph: hoard, cast: {foe: {kind: foe, new: true, monster: [speaks, giant, undead]}}, effects: [goods: 3d6, attack: {at: place}]}
