# The everyday dealings by which a neighbour pursues what it wants. They are counted and not told,
# and their weight is what keeps any one of a neighbour's stories rare.
- id: caravan_calls
  system: diplomacy
  interest: 0
  arises: faction
  weight: 80
  rest_years: 0
  cast: {faction: {kind: faction, stance: {min: -3, max: 10}, no_mark: [enemy, ally, estranged]}}
  effects: [goods: 1d4]
- id: metal_sold
  system: diplomacy
  interest: 0
  arises: faction
  weight: 100
  rest_years: 0
  when: {resources: {min: 12}}
  cast: {faction: {kind: faction, want: [metal, craft], stance: {min: -3, max: 10}, no_mark: [enemy, estranged]}}
  effects: [resources: -1d6, goods: 1d6, stance: {of: faction, by: 1}]
- id: food_sold
  system: diplomacy
  interest: 0
  arises: faction
  weight: 100
  rest_years: 0
  when: {spare_food: {min: 8}}
  cast: {faction: {kind: faction, want: [food], stance: {min: -3, max: 10}, no_mark: [enemy, estranged]}}
  effects: [goods: 1d4, stance: {of: faction, by: 1}]
- id: favour_courted
  system: diplomacy
  interest: 0
  arises: faction
  weight: 100
  rest_years: 0
  cast: {faction: {kind: faction, want: [refuge, marriage, road, converts], stance: {min: -3, max: 10}, no_mark: [enemy, ally, estranged]}}
  effects: [goods: 1d3, stance: {of: faction, by: 1}]
- id: claim_pressed
  system: diplomacy
  interest: 0
  arises: faction
  weight: 120
  rest_years: 0
  cast: {faction: {kind: faction, want: [land, water, relic, tribute, vengeance], no_mark: [enemy, ally, owed, bought_off]}}
  effects: [stance: {of: faction, by: -1}]
- id: tolls_raised
  system: diplomacy
  interest: 0
  arises: faction
  weight: 80
  rest_years: 0
  cast: {faction: {kind: faction, stance: {max: -4}, no_mark: [enemy, ally]}}
  effects: [goods: -1d4]
- id: road_closed
  system: diplomacy
  interest: 0
  arises: faction
  weight: 150
  rest_years: 0
  cast: {faction: {kind: faction, mark: [enemy]}}
  effects: [goods: -1d6]
- id: ally_sends_gifts
  system: diplomacy
  interest: 0
  arises: faction
  weight: 120
  rest_years: 0
  cast: {faction: {kind: faction, mark: [ally]}}
  effects: [goods: 1d4]
- id: ally_sends_relief
  system: diplomacy
  interest: 0
  after: {any_of: [disaster], seasons: 1d2, chance: 60}
  rest_years: 3
  cast: {faction: {kind: faction, mark: [ally]}}
  effects: [resources: 2d4]

# A neighbour that has been put off too often sets a term: pay, or fight.
- id: last_demand_made
  system: diplomacy
  interest: 3
  once: true
  after: {any_of: [claim_pressed], seasons: 2d4, chance: 30}
  when: {year: {min: 10}, population: {min: 20}}
  keep: [faction]
  cast:
    faction: {kind: faction, stance: {min: -10, max: -4}, no_mark: [enemy, ally, owed, creditor]}
    envoy: {kind: foreigner, new: true, of: faction, title: envoy}
    overseer: {office: overseer}
  details:
    token: [a lighted candle as tall as a dwarf, a bag of sand with a pinhole in it, a block of ice in straw,
      a coil of smouldering cord, a burning stick of incense as long as a spear, a lump of salt under a dripping jug]
  then: [{one_of: [last_demand_bought_off, last_demand_refused], decided: true}]
# The Overseer pays, and the claim is dropped for good.
- id: last_demand_bought_off
  system: diplomacy
  tags: [treaty]
  favoured_by: [cautious, humble, generous, patient]
  when: {goods: {min: 12}}
  keep: [faction, envoy]
  cast: {overseer: {office: overseer}}
  effects: [goods: -4d6, morale: -1, stance: {of: faction, by: 5}, mark: {name: bought_off, on: faction}]
# The Overseer lets the term run out.
- id: last_demand_refused
  system: diplomacy
  interest: 3
  weight: 14
  favoured_by: [proud, stubborn, bold, hot_tempered, greedy]
  keep: [faction, envoy]
  cast: {overseer: {office: overseer}}
  effects: [morale: 1, stance: {of: faction, by: -2}, mark: {name: defied, on: faction}]
  then: [{one_of: [war_declared_on_hold], seasons: 1}]
