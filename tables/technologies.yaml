# A name reads after "we learnt". Each costs ♦, and many wait on a deed.
# Those far along a tree weigh more, so that a hold tends to go on with what it has begun.
- {id: pit_props, name: timbering, tree: mining, goods: 5, gives: {dig: 1}}
- {id: fire_setting, name: fire-setting, tree: mining, goods: 8, needs: [pit_props], gives: {dig: 1}, answers: [rock_too_hard]}
- {id: surveying, name: surveying, tree: mining, goods: 8, gives: {resources: 1, watch: 1}}
- {id: pumps, name: pump-making, tree: mining, goods: 8, gives: {pump: 1}, answers: [flood], when: {happened: [flood, found_water]}}
- {id: ventilation, name: the driving of air shafts, tree: mining, goods: 8, gives: {vent: 1}, answers: [gas_leak], when: {depth: {min: 5}}}
- {id: winding_gear, name: the use of winding gear, tree: mining, weight: 20, goods: 14, needs: [surveying], gives: {resources: 1}, when: {depth: {min: 6}}}
- {id: blasting_powder, name: the making of blasting powder, tree: mining, weight: 15, goods: 20, needs: [fire_setting], gives: {dig: 1}, answers: [rock_too_hard], when: {depth: {min: 7}}}
- {id: rock_drill, name: the building of rock drills, tree: mining, weight: 60, goods: 34, needs: [winding_gear, steel], gives: {dig: 1}, answers: [rock_too_hard], when: {depth: {min: 9}}}
- {id: safety_lamp, name: the making of safety lamps, tree: mining, goods: 12, needs: [glassmaking], gives: {vent: 1, dig: 1}, answers: [gas_leak]}

- {id: spore_beds, name: the grafting of mushrooms, tree: craft, goods: 6, gives: {food: 10}, answers: [scarcity]}
- {id: pickling, name: pickling, tree: craft, goods: 8, gives: {food: 10}, answers: [scarcity], when: {room: [kitchen]}}
- {id: steel, name: steel-making, tree: craft, weight: 20, goods: 18, gives: {dig: 1, might: 2}, when: {room: [smelter]}}
- {id: gem_cutting, name: gem-cutting, tree: craft, goods: 10, gives: {goods: 1}, favoured_by: [greedy, vain], when: {depth: {min: 4}}}
- {id: glassmaking, name: glassmaking, tree: craft, goods: 14, gives: {goods: 1}, when: {room: [forge]}}
- {id: coinage, name: the striking of coin, tree: craft, goods: 20, gives: {trade: 1}, when: {room: [market], happened: [windfall]}}
- {id: plumbing, name: plumbing, tree: craft, goods: 14, gives: {healing: 1}, answers: [sickness], when: {room: [cistern]}}
- {id: bonesetting, name: bonesetting, tree: craft, goods: 8, gives: {healing: 1}, answers: [deaths], favoured_by: [kind], when: {happened: [deaths]}}
- {id: clockwork, name: clockwork, tree: craft, weight: 20, goods: 28, needs: [steel], gives: {goods: 2, lore: 1}, favoured_by: [curious]}
- {id: vaulting, name: rib-vaulting, tree: craft, goods: 16, gives: {beds: 14, cheer: 1}, when: {room: [masons_yard]}}

- {id: shield_wall, name: the shield wall, tree: war, goods: 8, gives: {might: 1}, answers: [attack], when: {room: [barracks]}}
- {id: crossbows, name: the making of crossbows, tree: war, goods: 10, gives: {might: 1}, answers: [attack], when: {room: [forge], happened: [attack]}}
- {id: counterweights, name: the hanging of drawbridges, tree: war, weight: 15, goods: 10, gives: {resources: 1}, answers: [attack, war], favoured_by: [cautious], when: {happened: [attack, war]}}
- {id: trapmaking, name: trap-making, tree: war, goods: 10, gives: {watch: 1}, answers: [theft], favoured_by: [sly], when: {happened: [attack]}}
- {id: plate_armour, name: the forging of plate, tree: war, weight: 40, goods: 24, needs: [steel, shield_wall], gives: {might: 2}}
- {id: siege_engines, name: the building of siege engines, tree: war, goods: 22, needs: [crossbows], gives: {might: 1}, answers: [siege], when: {happened: [siege, war, battle_lost]}}
- {id: liquid_fire, name: the brewing of liquid fire, tree: war, weight: 30, goods: 22, needs: [alchemy], gives: {might: 1}, favoured_by: [harsh, hot_tempered], when: {happened: [attack]}}

- {id: runes, name: the cutting of runes, tree: magic, goods: 12, gives: {magic: 1}, favoured_by: [pious, dreamy], when: {happened: [wonder, omen]}}
- {id: alchemy, name: alchemy, tree: magic, goods: 16, gives: {magic: 1}, favoured_by: [curious], when: {lore: {min: 2}}}
- {id: geomancy, name: geomancy, tree: magic, goods: 22, needs: [runes], gives: {dig: 2}, answers: [rock_too_hard], when: {depth: {min: 7}}}
- {id: warding, name: the laying of wards, tree: magic, goods: 18, needs: [runes], gives: {peril: -1}, answers: [attack]}
- {id: scrying, name: scrying, tree: magic, goods: 20, needs: [runes], gives: {watch: 2}}
- {id: mending_song, name: the mending song, tree: magic, goods: 20, needs: [runes], gives: {healing: 3}, answers: [sickness]}
- {id: stone_hurling, name: the spell for hurling stone, tree: magic, weight: 20, goods: 26, needs: [geomancy], gives: {might: 2}, answers: [attack]}
- {id: cold_light, name: the kindling of cold light, tree: magic, weight: 20, goods: 16, needs: [alchemy], gives: {food: 12, cheer: 1}}
