# Rooms and defences. docs/rules.md explains the fields.

# Food and beds
- {id: mushroom_farm, name: mushroom farm, glyph: mushroom, tags: [farm], resources: 8, most: 5, gives: {food: 20}, answers: [scarcity]}
- {id: dormitory, name: dormitory, glyph: bed, tags: [home], resources: 8, most: 3, gives: {beds: 20}}
- {id: clan_hall, name: clan hall, glyph: hearth, tags: [home], resources: 16, goods: 4, most: 5, gives: {beds: 26}, when: {population: {min: 35}}}
- {id: kitchen, name: kitchen, glyph: cauldron, resources: 8, gives: {food: 10, cheer: 1}}
- {id: granary, name: granary, glyph: sack, tags: [store], resources: 12, gives: {food: 16}, answers: [scarcity], when: {population: {min: 25}}}
- {id: goat_pen, name: goat pen, glyph: goat, tags: [farm], resources: 8, depths: [0, 2], gives: {food: 14}, when: {year: {min: 3}}}
- {id: fishery, name: fishery, glyph: fish, tags: [farm], resources: 10, gives: {food: 22}, when: {happened: [found_water]}}
- {id: cistern, name: cistern, glyph: well, resources: 12, gives: {food: 8, healing: 1}, answers: [sickness], when: {population: {min: 30}}}

# Mining
- {id: mining_camp, name: mining camp, glyph: pick, weight: 25, resources: 8, most: 3, gives: {dig: 1}, answers: [rock_too_hard]}
- {id: powder_store, name: powder store, glyph: keg, weight: 30, resources: 14, goods: 8, gives: {dig: 4}, answers: [rock_too_hard], when: {knows: [blasting_powder]}}
- {id: drill_house, name: drill house, glyph: drill, weight: 80, resources: 30, goods: 16, gives: {dig: 7}, answers: [rock_too_hard], when: {knows: [rock_drill]}}
- {id: pump_house, name: pump house, glyph: pump, weight: 6, resources: 16, most: 2, gives: {pump: 2}, answers: [flood], when: {knows: [pumps]}}
- {id: air_shaft, name: air shaft, glyph: fan, weight: 4, resources: 12, gives: {vent: 2}, answers: [gas_leak], when: {knows: [ventilation]}}
- {id: floodgate, name: floodgate, glyph: door, tags: [door], weight: 2, resources: 12, most: 3, depths: [3, 39], seals: true, answers: [flood, magma_flow, gas_leak, warning_heeded], when: {happened: [flood, magma_flow, gas_leak, warning]}}
- {id: winding_house, name: winding house, glyph: wheel, weight: 30, resources: 18, gives: {resources: 3, dig: 1}, when: {knows: [winding_gear]}}

# Crafts and trade
- {id: forge, name: forge, glyph: anvil, tags: [workshop], weight: 30, resources: 12, gives: {goods: 2, might: 1}}
- {id: smelter, name: smelter, glyph: furnace, tags: [workshop], weight: 20, resources: 16, gives: {resources: 3}, when: {room: [forge]}}
- {id: masons_yard, name: masons' yard, glyph: chisel, tags: [workshop], resources: 10, gives: {resources: 2}, when: {year: {min: 4}}}
- {id: jewellers_shop, name: jewellers' shop, glyph: ring, tags: [workshop], resources: 12, goods: 8, gives: {goods: 3}, when: {knows: [gem_cutting]}}
- {id: glassworks, name: glassworks, plural: glassworks, glyph: bottle, tags: [workshop], resources: 18, gives: {goods: 2, lore: 1}, when: {knows: [glassmaking]}}
- {id: brewery, name: brewery, glyph: barrel, weight: 30, resources: 10, gives: {cheer: 1, goods: 1}, topics: [drink]}
- {id: market, name: market, glyph: scales, resources: 14, depths: [0, 4], gives: {trade: 2, goods: 1}, answers: [treaty], when: {population: {min: 25}}}
- {id: treasury, name: treasury, glyph: chest, tags: [store], resources: 18, goods: 6, depths: [3, 39], gives: {goods: 2, peril: 1}, answers: [theft, windfall], favoured_by: [greedy, wealth], when: {happened: [windfall, theft]}}
- {id: mint, name: mint, glyph: coin, weight: 25, resources: 20, goods: 12, gives: {trade: 3}, favoured_by: [vain], when: {knows: [coinage]}}
- {id: guest_hall, name: guest hall, glyph: cup, resources: 14, depths: [0, 4], gives: {trade: 1, beds: 8}, answers: [treaty, insult], favoured_by: [generous], when: {happened: [treaty, insult]}}

# Common life
- {id: tavern, name: tavern, glyph: tankard, weight: 30, resources: 10, gives: {cheer: 2}, favoured_by: [merry], when: {population: {min: 18}}}
- {id: great_hall, name: great hall, glyph: throne, weight: 20, resources: 26, goods: 6, gives: {cheer: 2, beds: 6}, favoured_by: [proud], when: {population: {min: 35}}}
- {id: temple, name: temple, glyph: altar, weight: 20, resources: 16, gives: {cheer: 1, magic: 1}, answers: [omen], favoured_by: [pious], when: {population: {min: 22}}}
- {id: crypt, name: crypt, glyph: tomb, resources: 12, depths: [2, 39], gives: {cheer: 1}, answers: [deaths], when: {happened: [deaths, passing]}}
- {id: infirmary, name: infirmary, glyph: mortar, resources: 14, goods: 4, gives: {healing: 3}, answers: [sickness, battle_lost], favoured_by: [kind], when: {happened: [sickness, deaths]}}
- {id: bathhouse, name: bathhouse, glyph: bath, weight: 20, resources: 18, gives: {healing: 1, cheer: 1}, when: {knows: [plumbing]}}
- {id: library, name: library, glyph: book, resources: 16, goods: 6, gives: {lore: 3}, favoured_by: [curious, learning], when: {population: {min: 30}}}
- {id: school, name: school, glyph: slate, resources: 12, gives: {lore: 2}, when: {population: {min: 50}}}
- {id: gaol, topics: [captivity], name: gaol, glyph: bars, weight: 3, resources: 12, gives: {watch: 1}, answers: [scandal], favoured_by: [harsh], when: {happened: [scandal]}}
- {id: heralds_hall, name: herald's hall, glyph: banner, weight: 30, resources: 10, goods: 4, gives: {trade: 1}, answers: [triumph], when: {year: {min: 6}}}
- {id: clothiers_shop, name: clothier's shop, glyph: shears, tags: [workshop], weight: 30, resources: 10, goods: 3, gives: {goods: 1}, when: {year: {min: 4}}}

# Magic
- {id: stone_circle, name: geomancers' circle, glyph: circle, weight: 25, resources: 18, goods: 10, depths: [4, 39], gives: {magic: 2}, answers: [rock_too_hard], when: {knows: [geomancy]}}
- {id: rune_forge, name: rune forge, glyph: rune, tags: [workshop], resources: 22, goods: 12, gives: {magic: 2, might: 2}, when: {knows: [runes], room: [forge]}}
- {id: alchemists_cell, name: alchemist's cell, glyph: flask, weight: 25, resources: 14, goods: 8, gives: {magic: 1, healing: 1}, when: {knows: [alchemy]}}

# War. A barrier `stops` some tactics; a trap does `harm` to those that it `catches`.
- {id: barracks, name: barracks, plural: barracks, glyph: axe, resources: 12, most: 2, depths: [0, 6], gives: {beds: 6}, answers: [attack, war], favoured_by: [bold]}
- {id: armoury, name: armoury, glyph: helm, resources: 16, goods: 6, gives: {might: 3}, answers: [attack, war], when: {room: [forge, barracks]}}
- {id: watchtower, name: watchtower, glyph: tower, resources: 12, depths: [0, 1], gives: {watch: 2}, answers: [theft], favoured_by: [cautious], when: {happened: [attack]}}
- {id: kennels, name: kennels, plural: kennels, glyph: hound, weight: 4, resources: 10, depths: [0, 4], gives: {watch: 1}, answers: [theft], when: {happened: [attack]}}
- {id: drawbridge, name: drawbridge, glyph: bridge, tags: [defence], weight: 8, resources: 20, stops: [rush, shoot], answers: [attack], when: {knows: [counterweights]}}
- {id: iron_door, name: iron door, glyph: portcullis, tags: [defence, door], weight: 4, resources: 14, most: 2, seals: true, stops: [fly, swim], answers: [attack], when: {room: [forge], happened: [attack]}}
- {id: pit_trap, name: pit trap, glyph: spikes, tags: [defence], weight: 3, resources: 6, harm: 5, catches: [rush, shoot, sneak, besiege], answers: [attack], favoured_by: [sly]}
- {id: deadfall, name: deadfall, glyph: boulder, tags: [defence], weight: 6, resources: 12, harm: 9, catches: [rush, shoot, fly, swim, besiege], answers: [attack], when: {knows: [trapmaking]}}
- {id: ballista_post, name: ballista post, glyph: crossbow, tags: [defence], weight: 10, resources: 18, goods: 6, harm: 12, catches: [rush, fly, besiege], answers: [attack, war], when: {knows: [siege_engines]}}
- {id: fire_vent, name: fire vent, glyph: flame, tags: [defence, fire], weight: 30, resources: 14, goods: 6, harm: 14, catches: [rush, shoot, fly, sneak, besiege], answers: [attack], when: {knows: [liquid_fire]}}
- {id: ward_stone, name: ward stone, glyph: menhir, tags: [defence], weight: 3, resources: 12, goods: 12, stops: [tunnel, sneak], answers: [attack], when: {knows: [warding]}}
