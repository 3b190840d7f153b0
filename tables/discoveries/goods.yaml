# Diamonds: what a hold trades with.

# Everyday finds
- {id: quartz_pocket, suit: D, depths: [0, 14], weight: 40, interest: 0, rest_years: 0, name: a pocket of quartz, site: the quartz pocket, glyph: gem, effects: [goods: 2d4, material: quartz]}
- {id: jet_band, suit: D, depths: [0, 7], weight: 25, interest: 0, rest_years: 0, name: a band of jet, site: the jet workings, glyph: gem, effects: [goods: 2d4, material: jet]}
- {id: malachite_crust, suit: D, depths: [0, 9], weight: 25, interest: 0, rest_years: 0, name: a crust of malachite, site: the malachite workings, glyph: gem, effects: [goods: 2d4, material: malachite]}
- {id: alabaster_bed, suit: D, depths: [0, 8], weight: 25, interest: 0, rest_years: 0, name: a bed of alabaster, site: the alabaster quarry, glyph: rock, effects: [goods: 2d4, material: alabaster]}
- {id: garnet_gravel, suit: D, depths: [0, 16], weight: 30, interest: 1, rest_years: 0, name: a scatter of garnets, site: the garnet workings, glyph: gem, effects: [goods: 2d6, material: garnet]}
- {id: marble_bed, suit: D, depths: [3, 22], weight: 30, interest: 0, rest_years: 0, name: a bed of marble, site: the marble quarry, glyph: rock, effects: [goods: 2d6, material: marble]}
- {id: silver_thread, suit: D, depths: [2, 26], weight: 30, interest: 1, rest_years: 0, name: a thin vein of silver, site: the silver workings, glyph: vein, effects: [goods: 3d4, material: silver]}
- {id: moonstone_pocket, suit: D, depths: [3, 16], weight: 15, interest: 1, rest_years: 0, name: a pocket of moonstones, site: the moonstone pocket, glyph: gem, effects: [goods: 2d6, material: moonstone]}
- {id: jade_boulder, suit: D, depths: [5, 22], weight: 15, interest: 1, rest_years: 0, name: a boulder of jade, site: the jade cutting, glyph: gem, effects: [goods: 3d4, material: jade]}
- {id: lapis_band, suit: D, depths: [5, 22], weight: 15, interest: 1, rest_years: 0, name: a band of lapis, site: the lapis workings, glyph: gem, effects: [goods: 3d4, material: lapis]}
- {id: topaz_pocket, suit: D, depths: [7, 30], weight: 20, interest: 1, rest_years: 0, name: a pocket of topazes, site: the topaz pocket, glyph: gem, effects: [goods: 3d4, material: topaz]}
- {id: obsidian_sheet, suit: D, depths: [8, 39], weight: 25, interest: 0, rest_years: 0, name: a sheet of obsidian, site: the obsidian quarry, glyph: rock, effects: [goods: 2d6, material: obsidian]}
- {id: gold_thread, suit: D, depths: [8, 39], weight: 25, interest: 1, rest_years: 0, name: a thin vein of gold, site: the gold workings, glyph: vein, effects: [goods: 3d6, material: gold]}
- {id: ruby_pocket, suit: D, depths: [11, 39], weight: 15, interest: 1, rest_years: 0, name: a pocket of rubies, site: the ruby pocket, glyph: gem, effects: [goods: 4d6, material: ruby]}
- {id: sapphire_gravel, suit: D, depths: [10, 39], weight: 15, interest: 1, rest_years: 0, name: a scatter of sapphires, site: the sapphire workings, glyph: gem, effects: [goods: 4d6, material: sapphire]}
- {id: emerald_pocket, suit: D, depths: [12, 39], weight: 15, interest: 1, rest_years: 0, name: a pocket of emeralds, site: the emerald pocket, glyph: gem, effects: [goods: 4d6, material: emerald]}
- {id: platinum_vein, suit: D, depths: [15, 39], weight: 25, interest: 1, rest_years: 0, name: a vein of platinum, site: the platinum workings, glyph: vein, effects: [goods: 4d6, material: platinum]}

# Remarkable finds
- {id: silver_lode, suit: D, depths: [2, 18], weight: 3, interest: 3, once: true, tags: [windfall, rich_vein], name: a great lode of silver, site: the silver lode, glyph: vein, effects: [goods: 5d6, gain: {goods: 1}, morale: 1, material: silver]}
- {id: gold_reef, suit: D, depths: [6, 39], weight: 6, interest: 3, once: true, tags: [windfall, rich_vein], name: a reef of gold, site: the gold reef, glyph: vein, effects: [goods: 6d6, gain: {goods: 1, peril: 1}, material: gold]}
- {id: fools_gold, suit: D, depths: [0, 10], weight: 2, once: true, name: a wall of fool's gold, site: the glittering wall, glyph: vein, effects: [goods: 1d4, morale: -1]}
- {id: key_in_amber, suit: D, depths: [0, 9], weight: 2, once: true, tags: [wonder], name: a lump of amber with a key in it, site: the amber workings, glyph: gem, effects: [goods: 3d6, material: amber]}
- {id: great_geode, suit: D, depths: [3, 25], weight: 3, once: true, tags: [wonder, unbuildable], name: an amethyst geode big enough to stand in, site: the great geode, glyph: crystal, effects: [goods: 3d6, gain: {cheer: 1}, material: amethyst]}
- {id: opal_shoal, suit: D, depths: [4, 22], weight: 4, once: true, tags: [windfall], name: a shoal of fish turned to opal, site: the opal workings, glyph: gem, effects: [goods: 5d6, material: opal]}
- {id: quicksilver_pool, suit: D, depths: [6, 39], weight: 6, once: true, name: a pool of quicksilver, site: the quicksilver pool, glyph: pool, effects: [goods: 4d6, material: quicksilver]}
- {id: rimesalt_bed, suit: D, depths: [7, 39], weight: 5, once: true, name: a bed of rimesalt, site: the rimesalt workings, glyph: crystal, effects: [goods: 3d6, gain: {healing: 1}, material: rimesalt]}
- {id: hushstone_bed, suit: D, depths: [8, 39], weight: 6, once: true, tags: [wonder], name: a bed of hushstone, site: the quiet quarry, glyph: rock, effects: [goods: 4d6, material: hushstone]}
- {id: echo_crystals, suit: D, depths: [8, 39], weight: 6, interest: 3, once: true, tags: [wonder, omen], name: a cluster of echo crystal, site: the talking crystals, glyph: crystal, effects: [goods: 4d6, gain: {lore: 1}, material: echo_crystal]}
- {id: emberglass_seam, suit: D, depths: [9, 39], weight: 7, once: true, tags: [windfall], name: a seam of emberglass, site: the emberglass seam, glyph: crystal, effects: [goods: 5d6, material: emberglass]}
- {id: shining_stone, suit: D, depths: [6, 39], weight: 4, interest: 3, once: true, tags: [unbuildable], name: a stone that shines, site: the shining gallery, glyph: crystal, effects: [goods: 4d6], then: [{one_of: [pale_light_sickens], seasons: 1d6+4}]}
- {id: diamond_pipe, suit: D, depths: [10, 39], weight: 7, interest: 3, once: true, tags: [windfall, rich_vein, deed_depth], name: a pipe of diamonds, site: the diamond pipe, glyph: gem, effects: [goods: 8d6, gain: {goods: 1, peril: 1}, material: diamond]}
