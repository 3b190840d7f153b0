# A dwarf is polite about a horrible dish, and the neighbour takes to sending it by the cartload.
- id: foreign_dish_praised
  system: diplomacy
  once: true
  after: {any_of: [treaty], seasons: 1d3, chance: 4}
  when: {not_trigger: [gate_mortgaged, peace_with_a_hostage, dinner_won_by_asking_for_more]}
  keep: [faction]
  cast:
    faction: {kind: faction, no_mark: [enemy, estranged]}
    guest: {prefers: [kind, shy, humble, trader]}
  numbers: {barrels: 2d6+10}
  details: {dish: [buried herring, turnip in tar, jellied snail, smoked pondweed, sweetened tripe, fermented acorn paste, pickled gristle, blue curd]}
  then: [{one_of: [dish_feeds_a_village, dish_loathed_on_both_sides], seasons: 2d6+6}]
# Sent to tell the truth, the guest finds that a poor village now lives by making it.
- id: dish_feeds_a_village
  system: diplomacy
  interest: 3
  keep: [faction, guest, barrels, dish]
  cast: {faction: {kind: faction, no_mark: [enemy]}}
  effects: [goods: -1d4, stance: {of: faction, by: 2}]
  then: [{one_of: [children_like_the_dish], seasons: 2d6+12}]
# The children, who were never told that it is horrible, like it.
- id: children_like_the_dish
  system: life
  keep: [faction, guest, dish]
  cast: {faction: {kind: faction, no_mark: [enemy]}, child: {age: child}}
  effects: [gain: {food: 2}]
# The truth slips out, and the neighbour has been eating it only to keep the hold company.
- id: dish_loathed_on_both_sides
  system: diplomacy
  interest: 3
  weight: 7
  keep: [faction, guest, dish]
  cast:
    faction: {kind: faction, no_mark: [enemy, estranged]}
    envoy: {kind: foreigner, new: true, of: faction, title: envoy}
  effects: [morale: 1, stance: {of: faction, by: 2}]
