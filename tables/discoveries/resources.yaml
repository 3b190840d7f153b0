# Hearts: what a hold builds with. docs/events.md explains the fields.

# Everyday finds
- {id: clay_bed, suit: H, depths: [0, 5], weight: 30, interest: 0, rest_years: 0, name: a bed of red clay, site: the clay pit, glyph: rock, effects: [resources: 2d4, material: clay]}
- {id: chalk_bed, suit: H, depths: [0, 4], weight: 20, interest: 0, rest_years: 0, name: a bed of chalk, site: the chalk pit, glyph: rock, effects: [resources: 2d4, material: chalk]}
- {id: flint_band, suit: H, depths: [0, 6], weight: 20, interest: 0, rest_years: 0, name: a band of flints, site: the flint pit, glyph: rock, effects: [resources: 2d4, material: flint]}
- {id: sandstone_bed, suit: H, depths: [0, 8], weight: 25, interest: 0, rest_years: 0, name: a bed of sandstone, site: the sandstone quarry, glyph: rock, effects: [resources: 2d6, material: sandstone]}
- {id: limestone_bed, suit: H, depths: [0, 11], weight: 30, interest: 0, rest_years: 0, name: good white limestone, site: the limestone quarry, glyph: rock, effects: [resources: 2d6, material: limestone]}
- {id: slate_bed, suit: H, depths: [2, 15], weight: 25, interest: 0, rest_years: 0, name: a bed of slate, site: the slate quarry, glyph: rock, effects: [resources: 2d6, material: slate]}
- {id: granite_face, suit: H, depths: [4, 39], weight: 40, interest: 0, rest_years: 0, name: sound grey granite, site: the granite quarry, glyph: rock, effects: [resources: 3d4, material: granite]}
- {id: basalt_sill, suit: H, depths: [9, 39], weight: 40, interest: 0, rest_years: 0, name: a sill of basalt, site: the basalt quarry, glyph: rock, effects: [resources: 3d6, material: basalt]}
- {id: coal_seam, suit: H, depths: [1, 18], weight: 35, interest: 1, rest_years: 0, name: a seam of coal, site: the coal face, glyph: coal, effects: [resources: 3d6, material: coal]}
- {id: iron_vein, suit: H, weight: 45, interest: 1, rest_years: 0, name: a vein of iron, site: the iron workings, glyph: vein, effects: [resources: 3d6, material: iron]}
- {id: copper_vein, suit: H, depths: [0, 16], weight: 30, interest: 1, rest_years: 0, name: a vein of copper, site: the copper workings, glyph: vein, effects: [resources: 3d4, material: copper]}
- {id: tin_vein, suit: H, depths: [1, 16], weight: 25, interest: 1, rest_years: 0, name: a vein of tin, site: the tin workings, glyph: vein, effects: [resources: 3d4, material: tin]}
- {id: lead_vein, suit: H, depths: [3, 24], weight: 20, interest: 0, rest_years: 0, name: a vein of lead, site: the lead workings, glyph: vein, effects: [resources: 3d4, material: lead]}
- {id: zinc_vein, suit: H, depths: [6, 30], weight: 20, interest: 0, rest_years: 0, name: a vein of zinc, site: the zinc workings, glyph: vein, effects: [resources: 3d4, material: zinc]}
- {id: sulphur_crust, suit: H, depths: [8, 39], weight: 20, interest: 0, rest_years: 0, name: a crust of sulphur, site: the sulphur pit, glyph: rock, effects: [resources: 3d4, material: sulphur]}
- {id: cobalt_vein, suit: H, depths: [10, 39], weight: 30, interest: 1, rest_years: 0, name: a vein of cobalt, site: the cobalt workings, glyph: vein, effects: [resources: 4d6, material: cobalt]}

# Remarkable finds
- {id: iron_wall, suit: H, depths: [2, 24], weight: 3, once: true, tags: [windfall, rich_vein], name: a wall of rich iron ore, site: the great iron face, glyph: vein, effects: [resources: 5d6, gain: {resources: 1}, material: iron]}
- {id: copper_tree, suit: H, depths: [0, 10], weight: 3, once: true, tags: [wonder, unbuildable], name: a tree of native copper, site: the copper tree, glyph: vein, effects: [resources: 3d6, material: copper]}
- {id: salt_dome, suit: H, depths: [1, 14], weight: 3, once: true, name: a dome of rock salt, site: the salt workings, glyph: crystal, effects: [resources: 2d6, gain: {food: 6}, material: salt]}
- {id: coal_forest, suit: H, depths: [4, 20], weight: 6, once: true, name: a forest turned to coal, site: the coal forest, glyph: coal, effects: [resources: 5d6, material: coal]}
- {id: lodestone_reef, suit: H, depths: [3, 28], weight: 5, once: true, name: a reef of lodestone, site: the lodestone reef, glyph: vein, effects: [resources: 2d6, material: lodestone]}
- {id: giant_root, suit: H, depths: [6, 39], weight: 6, once: true, tags: [wonder], name: a living root that grows from below, site: the great root, glyph: forest, effects: [resources: 4d6, material: giantroot]}
- {id: buried_star, suit: H, depths: [7, 39], weight: 6, interest: 3, once: true, tags: [wonder, windfall], name: a fallen star, site: the star pit, glyph: crystal, effects: [resources: 4d6, gain: {might: 1}, material: starmetal]}
- {id: beating_ore, suit: H, depths: [8, 39], weight: 7, interest: 3, once: true, tags: [omen], name: a vein of pulse ore, site: the beating vein, glyph: vein, effects: [resources: 4d6, gain: {magic: 1}, material: pulse_ore]}

# Hazards
- {id: gassy_coal, suit: H, depths: [4, 20], weight: 6, interest: 1, name: a seam of coal full of gas, site: the gassy seam, glyph: gas, sign: gas, effects: [resources: 2d6, material: coal, release: {fluid: gas, volume: 1d4+1}]}
