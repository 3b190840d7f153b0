# A biome's weight is how much founders favour it. See docs/world.md for the fields.
- id: mountains
  name: the high mountains
  label: Mountains
  glyph: peaks
  colour: "#c4b9ab"
  weight: 60
  travel: 8
  tags: [high, barren, windy]
  niche: {relief: [mountain, peak], rank: 8}
  country: range
  regions: ["the {epithet} Mountains", "the {epithet} Peaks", "the {stem}horns", "the {beast}'s Teeth", "the {epithet} Range", "the {stem}spires"]
  start: {resources: 35, goods: 15, gives: {dig: 1, might: 1}, materials: [granite, slate, iron, wool, horn]}
- id: glacier
  name: the ice fields
  label: Glacier
  glyph: ice
  colour: "#eef3f2"
  travel: 9
  tags: [cold, high, barren]
  niche: {relief: [peak, mountain], warmth: [frozen], rain: [wet, sodden, fair], rank: 9}
  country: range
  regions: ["the {epithet} Ice", "the {epithet} Snows", "the {stem}caps"]
  start:
    resources: 24
    goods: 20
    gives: {food: -6, peril: -2, lore: 1, healing: 1, trade: -2}
    reads_as: {suit: H, counts_as: S, up_to: 2}
    materials: [granite, fur, bone, horn]
- id: volcano
  name: the shadow of a volcano
  label: Volcano
  glyph: volcano
  colour: "#c79580"
  weight: 14
  travel: 8
  tags: [hot, high, volcanic, barren]
  niche: {relief: [mountain, peak], patches: 1, skirt: ashlands}
  regions: ["Mount {epithet}", "the {beast}'s Chimney", "the {stem} Furnace", "Old {stem}top"]
  start:
    resources: 25
    goods: 30
    gives: {goods: 2, food: -2, peril: 1}
    reads_as: {suit: H, counts_as: D, up_to: 5}
    liquid: magma
    fireproof: 80
    materials: [basalt, obsidian, copper, iron, leather]
- id: ashlands
  name: the ash fields
  label: Ashlands
  glyph: vents
  colour: "#bdb0a8"
  weight: 6
  travel: 5
  tags: [hot, dry, volcanic, fertile]
  regions: ["the {epithet} Cinders", "the {stem} Burn"]
  start: {resources: 28, goods: 18, gives: {food: 12, healing: -2, goods: 1}, fireproof: 30, materials: [basalt, obsidian, clay, leather]}
- id: hills
  name: the green hills
  label: Hills
  glyph: hills
  colour: "#d3cd9c"
  weight: 40
  travel: 4
  tags: [temperate, high, fertile]
  niche: {relief: [hill], rank: 4}
  regions: ["the {epithet} Hills", "the {epithet} Downs", "the {stem} Wolds", "the {beast}backs", "the {epithet} Knolls"]
  start: {resources: 35, goods: 10, gives: {food: 10, resources: 1}, materials: [limestone, chalk, tin, copper, wool, oak]}
- id: moor
  name: the high moors
  label: Moor
  glyph: heather
  colour: "#cbbcb9"
  weight: 16
  travel: 4
  tags: [cold, wet, high, windy]
  niche: {relief: [hill], warmth: [cold, frozen], rain: [fair, wet, sodden], rank: 5}
  regions: ["the {epithet} Fells", "the {epithet} Moors", "{stem} Moor", "the {epithet} Tops"]
  start:
    resources: 30
    goods: 8
    gives: {food: 3, cheer: -1, might: 1, lore: 1}
    reads_as: {suit: C, counts_as: S, up_to: 3}
    materials: [granite, peat, tin, wool]
- id: badlands
  name: the badlands
  label: Badlands
  glyph: mesa
  colour: "#dfb994"
  weight: 16
  travel: 5
  tags: [dry, high, barren]
  niche: {relief: [hill], warmth: [warm, hot, mild], rain: [arid], rank: 5}
  regions: ["the {epithet} Breaks", "the {epithet} Gullies", "the {beast}'s Tables", "the {epithet} Scars"]
  start: {resources: 26, goods: 20, gives: {food: -4, dig: 2, peril: 2}, materials: [sandstone, clay, copper, bone, leather]}
- id: karst
  name: the cave country
  label: Cave country
  glyph: pillars
  colour: "#cfd2bd"
  weight: 14
  travel: 5
  tags: [temperate, wet, high]
  niche: {relief: [hill], warmth: [mild, warm, hot], rain: [fair, wet, sodden], patches: 1, patch_size: 6}
  regions: ["the {epithet} Hollows", "the {epithet} Pavements", "the {stem} Sinks"]
  start:
    resources: 30
    goods: 12
    gives: {dig: 2, food: 4, peril: 1}
    reads_as: {suit: H, counts_as: C, up_to: 4}
    materials: [limestone, chalk, clay, wool]
- id: forest
  name: the deep forest
  label: Forest
  glyph: oaks
  colour: "#a9c08d"
  travel: 4
  tags: [temperate, wooded, fertile]
  niche: {relief: [rolling, flat], warmth: [mild, warm], rain: [wet, sodden], rank: 2}
  regions: ["the {stem}wood", "the {epithet} Forest", "the {epithet} Weald", "{stem} Chase", "the {beast}'s Wood"]
  start: {resources: 45, goods: 6, gives: {food: 10, resources: 2, dig: -1}, materials: [oak, sandstone, leather, fur, iron]}
- id: pinewood
  name: the pinewoods
  label: Pinewood
  glyph: pines
  colour: "#a3bba3"
  travel: 4
  tags: [cold, wooded]
  niche: {relief: [rolling, flat], warmth: [cold], rain: [fair, wet, sodden], rank: 2}
  regions: ["the {epithet} Pines", "the {epithet} Firs", "the {stem}holt", "the {beast}wood"]
  start: {resources: 42, goods: 10, gives: {resources: 3, food: 2, trade: -1}, materials: [pine, granite, fur, amber]}
- id: jungle
  name: the rain forest
  label: Jungle
  glyph: palms
  colour: "#8fb68c"
  travel: 7
  tags: [hot, wet, wooded, fertile]
  niche: {relief: [rolling, flat, hill], warmth: [hot], rain: [wet, sodden], rank: 6}
  regions: ["the {epithet} Tangle", "the {epithet} Jungle", "the {epithet} Canopy"]
  start: {resources: 38, goods: 16, gives: {food: 18, healing: -2, peril: 2, goods: 1}, materials: [limestone, silk, reed, clay, copper]}
- id: blightwood
  name: the dead woods
  label: Dead wood
  glyph: snags
  colour: "#b7b2ae"
  weight: 7
  travel: 5
  tags: [haunted, wooded, barren]
  niche: {relief: [rolling, flat], warmth: [cold, mild, warm], rain: [fair, wet, sodden], patches: 1, patch_size: 7}
  regions: ["the {epithet} Blight", "the {stem} Snags", "the {beast}'s Gloom"]
  start:
    resources: 32
    goods: 22
    gives: {magic: 2, cheer: -2, peril: 3, lore: 1}
    reads_as: {suit: C, counts_as: S, up_to: 6}
    materials: [slate, oak, bone, silk]
- id: meadow
  name: the meadowlands
  label: Meadow
  glyph: flowers
  colour: "#d5dcaa"
  weight: 6
  travel: 2
  tags: [temperate, low, fertile]
  niche: {relief: [flat, rolling], warmth: [mild, warm], rain: [fair], rank: 1}
  regions: ["the Vale of {stem}{town_end}", "the {epithet} Meadows", "{stem}dale", "the {epithet} Leas", "the {epithet} Vale"]
  start: {resources: 28, goods: 10, gives: {food: 25, cheer: 1, trade: 1, dig: -1, peril: 1}, materials: [clay, chalk, linen, wool, oak]}
- id: steppe
  name: the open steppe
  label: Steppe
  glyph: grass
  colour: "#e5dfb2"
  weight: 6
  travel: 2
  tags: [dry, low, windy]
  niche: {relief: [flat, rolling], rain: [dry, arid]}
  regions: ["the {epithet} Steppe", "the {epithet} Plain", "the {beast} Runs", "the {epithet} Grass"]
  start: {resources: 22, goods: 14, gives: {food: 6, might: 2, trade: 2, peril: 2}, materials: [sandstone, leather, wool, horn, bone]}
- id: savanna
  name: the thorn country
  label: Savanna
  glyph: acacia
  colour: "#e3d394"
  weight: 7
  travel: 3
  tags: [hot, dry, low]
  niche: {relief: [flat, rolling], warmth: [hot], rain: [dry, fair], rank: 2}
  regions: ["the {epithet} Thorns", "the {epithet} Veld", "the {beast}'s Grazing"]
  start: {resources: 26, goods: 16, gives: {food: 8, might: 1, cheer: 1, goods: 1}, materials: [clay, iron, leather, horn, linen]}
- id: desert
  name: the desert
  label: Desert
  glyph: dunes
  colour: "#f0dcaa"
  travel: 5
  tags: [hot, dry, barren]
  niche: {relief: [rolling, flat], warmth: [hot, warm], rain: [arid], rank: 3}
  regions: ["the {epithet} Sands", "the {epithet} Waste", "the {epithet} Dunes", "the {beast}'s Thirst"]
  start:
    resources: 20
    goods: 26
    gives: {food: -6, lore: 2, trade: 1, peril: -1}
    reads_as: {suit: C, counts_as: D, up_to: 3}
    fireproof: 15
    materials: [sandstone, salt, copper, linen]
- id: salt_flats
  name: the salt flats
  label: Salt flats
  glyph: cracks
  colour: "#f1ebe0"
  weight: 8
  travel: 3
  tags: [dry, low, barren, windy]
  niche: {relief: [flat, rolling], warmth: [warm, hot, mild], rain: [arid], patches: 1, patch_size: 5}
  regions: ["the {epithet} Pans", "the {epithet} Flats", "the {beast}'s Lick"]
  start: {resources: 20, goods: 24, gives: {food: -5, goods: 3, healing: 2, resources: -1}, materials: [salt, clay, bone, linen]}
- id: tundra
  name: the tundra
  label: Tundra
  glyph: frost
  colour: "#dbe0d6"
  travel: 4
  tags: [cold, barren, windy, low]
  niche: {relief: [rolling, flat], warmth: [frozen], rank: 3}
  regions: ["the {epithet} Barrens", "the {epithet} Frost", "the {stem} Bleak"]
  start: {resources: 22, goods: 12, gives: {food: -3, dig: -1, might: 2, peril: -1, goods: 1}, materials: [slate, fur, bone, horn, peat]}
- id: marsh
  name: the marshes
  label: Marsh
  glyph: reeds
  colour: "#b5c7ae"
  weight: 8
  travel: 7
  tags: [wet, low]
  niche: {relief: [flat], warmth: [mild, cold, warm], rain: [sodden, wet], rank: 3}
  regions: ["the {epithet} Fens", "the {epithet} Marshes", "the {stem}mire", "the {epithet} Levels", "{stem} Moss"]
  start:
    resources: 30
    goods: 5
    gives: {food: 12, healing: -2, dig: -1, peril: -2, magic: 1}
    reads_as: {suit: D, counts_as: C, up_to: 3}
    materials: [peat, reed, clay, iron, linen]
- id: cliffs
  name: the sea cliffs
  label: Sea cliffs
  glyph: cliff
  colour: "#d8d3bc"
  weight: 14
  travel: 4
  tags: [coastal, windy, wet]
  niche: {relief: [rolling, hill], shore: true, rank: 7}
  regions: ["the {epithet} Cliffs", "{stem} Head", "the {epithet} Coast"]
  start: {resources: 28, goods: 16, gives: {food: 14, trade: 3, peril: 1}, materials: [chalk, slate, shell, salt, amber, wool]}
- id: sea
  name: the sea
  label: Sea
  glyph: waves
  colour: "#a9c6cf"
  water: sea
  habitable: false
  travel: 6
  regions: ["the {epithet} Sea", "the Gulf of {stem}{town_end}", "the {epithet} Sound", "the {beast}'s Bight"]
- id: lake
  name: a lake
  label: Lake
  glyph: ripples
  colour: "#b3d0d6"
  water: lake
  habitable: false
  travel: 6
  regions: ["{stem}mere", "Lake {epithet}", "{stem} Water", "the {beast}'s Eye", "{epithet} Tarn"]
