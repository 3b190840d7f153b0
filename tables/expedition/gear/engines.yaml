# Living engines.
- {id: deep_sight_lens, name: Deep Sight Lens, kind: engine, note: Shows what is Deep 2.,
   recipe: {works: mechanical 6, tint: deep 2, lens: sensing 6, barrel: structural 3}}
- {id: depth_drive, name: Depth Drive, kind: engine, bonus: {transcend: 10},
   recipe: {works: mechanical 5, core: deep 5, governor: weird 2, nerve: organic 4, harness: flexible 3},
   lesser: {part: core, need: deep 3, bonus: {transcend: 5}}}
- {id: stabilizer, name: Stabilizer, kind: engine, bonus: {recover: 10},
   recipe: {pump: mechanical 3, balm: restorative 3, vein: organic 2}}
- {id: overdrive_cylinder, name: Overdrive Cylinder, kind: engine, bonus: {move: 20, blast: 20, fight: 20},
   recipe: {cylinder: containing 5, works: mechanical 6, spark: energy 6}}
- {id: magnetic_globe, name: Magnetic Globe, kind: engine, bonus: {blast: 10},
   recipe: {core: sensing 4, shell: smooth 3, gimbal: mechanical 2}}
- {id: avert_thy_eyes, name: Avert-Thy-Eyes, kind: engine, bonus: {hide: 20},
   recipe: {face: weird 4, shutter: mechanical 2, hood: flexible 3}}
- {id: giants_engine, name: Giant's Engine, kind: engine, bonus: {fight: 10},
   recipe: {works: mechanical 4, muscle: organic 3 + elastic 3, frame: structural 3}}
- {id: titans_engine, name: Titan's Engine, kind: engine, bonus: {fight: 20},
   recipe: {works: mechanical 6, muscle: living 5, frame: structural 5}}
- {id: behemoths_engine, name: Behemoth's Engine, kind: engine, bonus: {fight: 40},
   recipe: {works: mechanical 7, muscle: living 6, frame: structural 6 + size 7, fire: energy 7}}
- {id: soul_jar, name: Soul Jar, kind: engine, bonus: {recover: 20}, qualities: [keeps_mind],
   recipe: {jar: containing 6, lining: deep 3, seal: sticky 3}}
- {id: enhancement_wire, name: Enhancement Wire, kind: engine, bonus: {blast: 10, fight: 10, move: 10},
   recipe: {knot: weird 4, anchor: structural 3, wire: transmitting 4 + flexible 4, graft: organic 5}}
- {id: distilled_essence, name: Distilled Essence, kind: engine, qualities: [draught], note: It lasts d10 hours.,
   recipe: {spirit: chemical 5, gland: organic 3, phial: containing 2}}
- {id: hard_memory_camera, name: Hard Memory Camera, kind: engine, qualities: [records],
   recipe: {plate: intelligent 3, lens: sensing 3, shutter: mechanical 4}}
- {id: obscurity_generator, name: Obscurity Generator, kind: engine, bonus: {hide: 50, transcend: -50},
   recipe: {hush: containing 7 + weird 4, works: mechanical 5, cell: energy 3}}
- {id: tide_resonance_engine, name: Tide Resonance Engine, kind: engine, damage: 4d10, body: -10,
   bonus: {blast: 20, fight: -10, move: -10}, recipe: {fork: deep 5 + transmitting 5, works: mechanical 5, yoke: structural 4}}
- {id: electric_buoy, name: Electric Buoy, kind: engine, bonus: {transcend: -50, find: -30},
   against: {transcend: -50, find: -30}, qualities: [bars_sea],
   recipe: {float: heavy 2, cell: energy 5, cage: transmitting 4}}
- {id: ego_vault, name: Ego Vault, kind: engine, qualities: [vault, keeps_mind],
   recipe: {vault: containing 7, lodging: intelligent 3, door: deep 4}}
