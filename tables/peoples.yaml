- id: dwarves
  folk: dwarves
  one: dwarf
  adjective: dwarven
  founders: true
  lifespan: 200
  likes: {high: 9, barren: 2, haunted: -5}
  seat: delving
  village: outpost
  places: ["{dwarf}{dwarf_end}"]
  realms:
    - {name: Kingdom, female: Queen, male: King}
    - {name: Thanedom, female: Thane, male: Thane}
    - {name: Old Hold, female: Hearthmother, male: Hearthfather}
    - {name: Guildhold, female: Guildmistress, male: Guildmaster}
  wants: [tribute, relic, food, road, marriage, vengeance, metal]
  goods: [steel tools, black ale, cut gems, mail shirts, locks, lamp oil, millstones, blasting powder, salt]
- id: humans
  weight: 30
  folk: humans
  one: human
  adjective: human
  lifespan: 70
  likes: {fertile: 5, low: 3, coastal: 4, barren: -4, haunted: -6}
  likes_water: 5
  seat: city
  village: village
  places: ["{stem}{town_end}"]
  realms:
    - {name: Margravate, female: Margravine, male: Margrave}
    - {name: Duchy, female: Duchess, male: Duke}
    - {name: Free City, female: Provost, male: Provost}
    - {name: Barony, female: Baroness, male: Baron}
    - {name: Abbacy, female: Abbess, male: Abbot}
  wants: [metal, land, road, tribute, converts, marriage, craft]
  goods: [wheat, horses, broadcloth, red wine, paper, salt fish, window glass, rope, salt]
- id: elves
  weight: 20
  folk: elves
  one: elf
  adjective: elven
  lifespan: 600
  likes: {wooded: 9, fertile: 2, haunted: -6, barren: -3}
  likes_water: 2
  seat: tree_hall
  village: village
  places: ["{elf}{elf_end}"]
  realms:
    - {name: Court, female: Queen, male: King}
    - {name: Wardenry, female: Warden, male: Warden}
    - {name: Principality, female: Princess, male: Prince}
  wants: [relic, water, land, vengeance, craft, refuge]
  goods: [yew bows, pear brandy, seasoned timber, healing herbs, harps, honey, dyes, rope]
- id: shirelings
  weight: 16
  folk: shirelings
  one: shireling
  adjective: shireling
  lifespan: 95
  likes: {fertile: 7, temperate: 3, low: 2, wooded: -2, barren: -4}
  likes_water: 3
  seat: market
  village: village
  places: ["{shire}{shire_end}"]
  realms:
    - {name: Hundred, female: Reeve, male: Reeve}
    - {name: Parish, female: Alderwoman, male: Alderman}
    - {name: Commons, female: Bailiff, male: Bailiff}
  wants: [road, refuge, craft, water, metal, land]
  goods: [hard cheeses, cider, smoked hams, barley, pickles, ponies, honey, quilts, wheat]
- id: kobolds
  weight: 16
  folk: kobolds
  one: kobold
  adjective: kobold
  lifespan: 45
  likes: {high: 4, barren: 3, volcanic: 5, dry: 3, cold: -2}
  seat: warren
  village: outpost
  places: ["{kobold}{kobold_end}"]
  realms:
    - {name: Warrens, female: Clutchmother, male: Clutchfather}
    - {name: Undercrown, female: Empress, male: Emperor}
    - {name: Burrows, female: Chief, male: Chief}
  wants: [food, land, metal, refuge, vengeance, tribute, converts]
  goods: [traps, sulphur, scrap copper, dried mushrooms, glow-worms, tunnel maps, lizard hides, blasting powder]
- id: mothkin
  folk: mothkin
  one: mothkin
  adjective: mothkin
  lifespan: 40
  likes: {wooded: 5, haunted: 5, hot: 3, windy: -3, cold: -3}
  seat: lantern_town
  village: village
  places: ["{moth}{moth_end}"]
  realms:
    - {name: Lantern Court, female: Lampkeeper, male: Lampkeeper}
    - {name: Night Market, female: Factor, male: Factor}
    - {name: Silk Houses, female: Dowager, male: Elder}
  wants: [craft, relic, road, converts, refuge]
  goods: [raw silk, secrets, sleeping draughts, star charts, perfumes, gauze veils, dyes, lamp oil]
- id: fenwalkers
  folk: fenwalkers
  one: fenwalker
  adjective: fenwalker
  lifespan: 85
  likes: {wet: 6, low: 4, high: -7, dry: -4}
  likes_water: 8
  seat: stilt_town
  village: village
  places: ["{fen}{fen_end}"]
  realms:
    - {name: Assize, female: Justiciar, male: Justiciar}
    - {name: Ferry League, female: Ferrymistress, male: Ferrymaster}
    - {name: Wading Bench, female: Arbiter, male: Arbiter}
  wants: [water, tribute, road, vengeance, land]
  goods: [smoked eels, reed boats, legal opinions, river pearls, eel traps, thatch, paper, salt fish]
- id: cairnfolk
  folk: cairnfolk
  one: cairnfolk herder
  adjective: cairnfolk
  lifespan: 260
  likes: {high: 6, windy: 4, cold: 3, wooded: -3, hot: -2}
  seat: steading
  village: outpost
  places: ["{cairn}{cairn_end}"]
  realms:
    - {name: Herdmoot, female: Rememberer, male: Rememberer}
    - {name: High Pastures, female: Grandmother, male: Grandfather}
    - {name: Long Count, female: Stonekeeper, male: Stonekeeper}
  wants: [relic, land, food, water, craft]
  goods: [pack goats, hard cheeses, felt, carved horn, weather lore, dressed boulders, rank butter]
