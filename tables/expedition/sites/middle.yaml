- {id: upside_town, name: the Town on the Ceiling, band: 2, glyph: ruin, haunt: built, test: move, gear: magnetic_globe, harm: 9d10}
- {id: geode, name: the Great Geode, band: 2, glyph: gem, haunt: bright, test: control, material: crystal_hive_sphere, strikes: drill}
- {id: quick_river, name: the Mirror River, band: 2, glyph: river, haunt: bright, test: endure, material: quicksilver, dread: 3d6}
- {id: foundry, name: the Night Shift, band: 2, glyph: machine, haunt: hot, test: build, gear: piledriver_hammer, harm: 9d10}
- {id: late_echo, name: the Late Echo, band: 2, glyph: cavern, haunt: dry, test: find, material: echo_crystal, strikes: guns}
- {id: ice_fleet, name: the Frozen Fleet, band: 2, glyph: pool, haunt: wet, test: endure, fuel: 20, harm: 4d6}
- {id: glow_meadow, topics: [vermin], name: the False Stars, band: 2, glyph: mushroom, haunt: grown, test: dodge, material: sinew, harm: 4d6}
- {id: lung, name: the Lung, band: 2, glyph: gas, haunt: grown, test: control, fuel: 15, strikes: tanks}
- {id: library, name: the Slate Library, band: 2, glyph: shrine, haunt: built, test: find, gear: hard_memory_camera, harm: 5d6}
- {id: hourglass, name: the Hourglass, band: 2, glyph: rubble, haunt: dry, test: move, material: diamond, strikes: bridge}
- {id: kettle, name: the Kettles, band: 2, glyph: spring, haunt: hot, test: cover, material: fulminate, harm: 9d10, dark: 20}
- {id: magnet, name: the Lodestone Narrows, band: 2, glyph: rock, haunt: dry, test: build, material: lodestone, strikes: bridge}
- {id: banquet, name: the Long Table, band: 2, glyph: tomb, haunt: built, test: hide, gear: soul_jar, dread: 4d6}
- {id: snail_fair, name: the Slow Fair, band: 2, glyph: nest, test: control, tribe: the Shellbacks, material: chitin,
   note: Traders who live on the backs of snails and think haste a kind of theft.}
- {id: candle_folk, name: the Vigil, band: 2, glyph: shrine, test: hide, tribe: the Wickfolk, material: amber,
   note: "Small waxy people who tend one flame, and fear a draught above all things."}
- {id: mutineers, name: New Promise, band: 2, glyph: ruin, test: blast, tribe: the Passengers, material: boiler_plate,
   note: Great-grandchildren of a stalled Bore. They expect it to start shortly.}
