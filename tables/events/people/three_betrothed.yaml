# Three dwarves each claim the chief mourner's stool, as the dead dwarf's secret betrothed.
- id: three_mourn_one_betrothed
  system: people
  once: true
  interest: 3
  after: {any_of: [deaths], seasons: 1, chance: 25}
  when: {population: {min: 24}, not_trigger: [lender_found_too_late, feud_ends_in_a_death, saved_light_spent_on_a_deathbed, overseer_dies_at_the_great_work, overseer_leaves_a_list]}
  cast:
    lost: {same_as: trigger.victim, status: dead, married: false, no_mark: [remembered, bereaved, was_overseer], trait: [merry, sly, vain, bold, proud]}
    one: {could_marry: lost}
    other: {could_marry: lost}
    third: {could_marry: lost}
  details: {endearment: [my little anvil, my pit pony, my only lamp, my dumpling, my keystone, my lucky strike, my warm brick]}
  effects: [mark: {name: remembered, on: lost}]
  then: [{one_of: [three_betrothed_dine_together, three_betrothed_find_a_fourth], seasons: 1d3+1}]
  topics: [grief]
# They meet to divide the keepsakes, and find that they were very well chosen.
- id: three_betrothed_dine_together
  system: people
  interest: 3
  keep: [one, other, third, endearment]
  cast: {lost: {same_as: trigger.lost, status: dead}}
  effects:
    - tie: {kind: friend, from: one, to: other, mutual: true}
    - tie: {kind: friend, from: other, to: third, mutual: true}
    - tie: {kind: friend, from: third, to: one, mutual: true}
# They hunt for a fourth, and find the one to whom the charmer could never say a word.
- id: three_betrothed_find_a_fourth
  system: people
  interest: 3
  weight: 16
  keep: [one, other, third, endearment]
  cast:
    lost: {same_as: trigger.lost, status: dead}
    beloved: {could_marry: lost, prefers: [shy, humble, honest]}
  effects: [tie: {kind: love, from: beloved, to: lost}]
  topics: [grief]
