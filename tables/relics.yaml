# The shapes that a relic can take. `made_of` is kinds of material, and `gives` lasts while the
# hold has it. A name reads after a material: "a silver axe".
- {id: axe, name: axe, tags: [weapon], weight: 16, made_of: [metal, strange], gives: {might: 2}}
- {id: war_hammer, name: war hammer, tags: [weapon], made_of: [metal, strange], gives: {might: 2}}
- {id: sword, name: sword, tags: [weapon], made_of: [metal, strange], gives: {might: 2}}
- {id: spear, name: spear, tags: [weapon], made_of: [metal, wood, strange], gives: {might: 1, watch: 1}}
- {id: dagger, name: dagger, tags: [weapon], made_of: [metal, gem], gives: {might: 1}}

- {id: helm, name: helm, tags: [armour], made_of: [metal, strange], gives: {might: 1, watch: 1}}
- {id: shield, name: shield, tags: [armour], made_of: [metal, wood, strange], gives: {might: 2}}
- {id: gauntlet, name: gauntlet, tags: [armour], made_of: [metal, strange], gives: {might: 1, dig: 1}}
- {id: breastplate, name: breastplate, tags: [armour], made_of: [metal, strange], gives: {might: 2}}

- {id: pick, name: pick, tags: [tool], made_of: [metal, strange], gives: {dig: 2}}
- {id: chisel, name: chisel, tags: [tool], made_of: [metal, gem], gives: {resources: 1}}
- {id: anvil, name: anvil, tags: [tool], weight: 6, made_of: [metal, stone, strange], gives: {goods: 2}}
- {id: trowel, name: trowel, tags: [tool], made_of: [metal], gives: {beds: 6}}
- {id: sickle, name: sickle, tags: [tool], made_of: [metal], gives: {food: 6}}
- {id: balance, name: balance, tags: [tool], made_of: [metal], gives: {trade: 2}}
- {id: spindle, name: spindle, tags: [tool], made_of: [metal, wood, animal, stone], gives: {goods: 1}}

- {id: goblet, name: goblet, tags: [vessel], made_of: [metal, gem, stone], gives: {cheer: 1}}
- {id: cauldron, name: cauldron, tags: [vessel], made_of: [metal, stone], gives: {food: 8}}
- {id: ewer, name: ewer, tags: [vessel], made_of: [metal, stone, gem], gives: {healing: 2}}
- {id: bowl, name: bowl, tags: [vessel], made_of: [metal, stone, gem, wood], gives: {food: 5}}
- {id: casket, name: casket, tags: [vessel], made_of: [metal, stone, gem, wood, animal], gives: {goods: 1}}

- {id: harp, name: harp, tags: [instrument], made_of: [metal, wood, animal], gives: {cheer: 2}}
- {id: trumpet, name: trumpet, tags: [instrument], made_of: [metal], gives: {watch: 2}}
- {id: bell, name: bell, tags: [instrument], made_of: [metal, strange], gives: {watch: 1, cheer: 1}}
- {id: drum, name: drum, tags: [instrument], made_of: [metal, wood, animal], gives: {dig: 1}}
- {id: flute, name: flute, tags: [instrument], made_of: [metal, wood, animal, gem], gives: {cheer: 1}}

- {id: ring, name: ring, tags: [jewel], weight: 14, made_of: [metal, gem, strange], gives: {magic: 1}}
- {id: necklace, name: necklace, tags: [jewel], made_of: [metal, gem], gives: {trade: 1}}
- {id: brooch, name: brooch, tags: [jewel], made_of: [metal, gem, animal], gives: {cheer: 1}}
- {id: torc, name: torc, tags: [jewel], made_of: [metal, strange], gives: {might: 1}}
- {id: comb, name: comb, tags: [jewel], made_of: [metal, gem, animal, wood], gives: {cheer: 1}}
- {id: amulet, name: amulet, tags: [jewel], made_of: [metal, gem, stone, strange], gives: {healing: 2}}

- {id: crown, name: crown, tags: [regalia], made_of: [metal, gem, strange], gives: {trade: 1, cheer: 1}}
- {id: sceptre, name: sceptre, tags: [regalia], made_of: [metal, gem, stone], gives: {trade: 2}}
- {id: seal, name: signet, tags: [regalia], made_of: [metal, gem, stone], gives: {trade: 1}}
- {id: key, name: key, tags: [regalia], made_of: [metal, strange], gives: {watch: 1}}
- {id: mantle, name: mantle, tags: [regalia], weight: 6, made_of: [cloth], gives: {cheer: 1}}

- {id: lamp, name: lamp, tags: [lamp], made_of: [metal, gem, stone, strange], gives: {dig: 1}}
- {id: lantern, name: lantern, tags: [lamp], made_of: [metal, gem, animal, strange], gives: {watch: 1}}
- {id: candlestick, name: candlestick, tags: [lamp], made_of: [metal, stone, gem], gives: {lore: 1}}
- {id: brazier, name: brazier, tags: [lamp], made_of: [metal, stone], gives: {beds: 5}}

- {id: book, name: book, tags: [book], made_of: [metal, strange], gives: {lore: 2}}
- {id: tablet, name: tablet, tags: [book], made_of: [stone, gem, metal], gives: {lore: 1, magic: 1}}
- {id: scroll, name: scroll, tags: [book], made_of: [metal, cloth], gives: {lore: 2}}

- {id: idol, name: idol, tags: [idol], made_of: [stone, metal, gem, wood, strange], gives: {magic: 2}}
- {id: mask, name: mask, tags: [idol], made_of: [metal, stone, gem, wood], gives: {magic: 1}}
- {id: statuette, name: statuette, tags: [idol], made_of: [stone, metal, gem, animal], gives: {cheer: 1}}
- {id: toad, name: toad, tags: [idol], weight: 4, made_of: [stone, gem, metal], gives: {goods: 1}}
