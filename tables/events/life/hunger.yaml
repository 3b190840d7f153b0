# Blight kills every mushroom bed.
- id: blight_takes_the_beds
  system: life
  interest: 3
  arises: chance
  weight: 5
  once: true
  tags: [scarcity]
  topics: [famine]
  when: {room: [mushroom_farm], year: {min: 11}, population: {min: 25}}
  cast: {grower: {prefers: [farmer, stubborn, cautious]}}
  details: {blight: [black weep, blue fur, ink rot]}
  effects: [gain: {food: -12}, morale: -1]
  then: [{one_of: [hoard_found_under_a_bed], seasons: 1d2}]
# The grower is caught with a hoard. It is the last clean spawn, and it could be eaten.
- id: hoard_found_under_a_bed
  system: life
  interest: 3
  topics: [famine]
  keep: [grower, blight]
  numbers: {trays: 1d6+6}
  then: [{one_of: [spawn_kept_under_guard, spawn_goes_in_the_pot], decided: true}]
# The hold starves beside the trays until they crop.
- id: spawn_kept_under_guard
  system: life
  interest: 3
  weight: 13
  favoured_by: [harsh, patient, cautious, stubborn]
  tags: [deed_famine]
  topics: [famine]
  keep: [grower, trays]
  effects: [gain: {food: 14}, morale: 1, name: {of: grower, as: [the Hoarder, the Miser]}]
# The Overseer lets the hungry eat the seed.
- id: spawn_goes_in_the_pot
  system: life
  interest: 3
  favoured_by: [kind, generous, merry, idle]
  tags: [blame, scarcity]
  topics: [famine]
  keep: [grower, trays]
  cast: {overseer: {office: overseer}}
  effects: [morale: -1, tie: {kind: grudge, from: grower, to: overseer}]
  then: [{one_of: [spawn_found_in_a_hat, fall_to_famine], seasons: 2}]
# After deaths, one clean mushroom comes up in the grower's old hat.
- id: spawn_found_in_a_hat
  system: life
  interest: 3
  weight: 14
  tags: [deed_famine]
  topics: [famine]
  keep: [grower]
  effects: [deaths: 1d3+2, gain: {food: 12}]
# There is nothing left to plant.
- id: fall_to_famine
  system: life
  interest: 5
  topics: [famine, grief]
  when: {year: {min: 11}, no_room: [fishery]}
  keep: [grower]
  effects: [die: grower, end: starved]

# A winter goes on too long, and the stores give out.
- id: winter_outstays_the_stores
  system: life
  arises: chance
  weight: 24
  tags: [scarcity]
  topics: [famine]
  when: {season: [winter], not_land: [hot], year: {min: 2}}
  details: {fare: [boiled harness, candle ends, bookbinder's paste]}
  effects: [morale: -1, goods: -1d4]
# The hold has outgrown its farms.
- id: more_mouths_than_meals
  system: life
  interest: 1
  arises: watch
  rest_years: 40
  tags: [scarcity]
  topics: [famine]
  when: {spare_food: {max: -1}}
  effects: [morale: -1]
# In a shortage one dwarf is given the scales, and is hated for being exact.
- id: weigher_takes_the_scales
  system: life
  after: {any_of: [scarcity], seasons: 0, chance: 8}
  once: true
  topics: [famine]
  cast: {weigher: {prefers: [harsh, honest, gloomy]}}
  then: [{one_of: [weighers_scales_tested], seasons: 1}]
# An accuser proves the scales false: they have been giving away the weigher's own share.
- id: weighers_scales_tested
  system: life
  interest: 3
  tags: [deed_famine]
  topics: [famine]
  keep: [weigher]
  cast: {accuser: {unrelated_to: weigher, prefers: [jealous, hot_tempered, sly]}}
  effects: [morale: 1, tie: {kind: debt, from: accuser, to: weigher}]
  then: [{one_of: [weigher_never_gets_fair_measure, accuser_cooks_for_the_weigher], seasons: 4d6+20}]
# Years on, nobody in the hold will give the weigher less than too much.
- id: weigher_never_gets_fair_measure
  system: life
  keep: [weigher]
  effects: [name: {of: weigher, as: [Good-Measure, the Heavy Ounce]}]
# Years on, the accuser is still bringing supper.
- id: accuser_cooks_for_the_weigher
  system: life
  keep: [weigher, accuser]
  cast: {accuser: {feels: {debt: weigher}}}
  effects: [untie: {kind: debt, from: accuser, to: weigher}, tie: {kind: friend, from: accuser, to: weigher, mutual: true}]

# Rats get into the stores, and someone sends for cats.
- id: rats_in_the_stores
  system: life
  arises: chance
  weight: 6
  once: true
  tags: [scarcity]
  topics: [vermin]
  when: {year: {min: 4}}
  cast: {storekeeper: {prefers: [cook, baker, diligent]}}
  details: {cat: [Bailiff, Duchess, Assay]}
  effects: [goods: -1d4]
  then: [{one_of: [cat_farms_the_rats], seasons: 1d4+3}]
# The cat, paid by the rat, has been keeping a breeding stock.
- id: cat_farms_the_rats
  system: life
  topics: [vermin]
  keep: [storekeeper, cat]
  effects: [morale: 1]
