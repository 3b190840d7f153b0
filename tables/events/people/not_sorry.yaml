# The dead dwarf was hard to live with. The widow or widower will not pretend, and is reproached.
- id: widow_is_not_sorry
  system: people
  once: true
  interest: 3
  after: {any_of: [deaths], seasons: 1d2, chance: 7}
  when:  # not where the book may already have shown this marriage to be a fond one
    year: {min: 6}
    not_trigger: [herald_paints_the_dead_alone, deed_sacrifice]
    not_happened: [spouse_will_not_cheer, captive_dug_out, bettor_asked_to_bet_on_a_death, herald_cannot_tell_colours]
  cast:
    lost: {same_as: trigger.victim, status: dead, no_mark: [remembered], trait: [harsh, jealous, hot_tempered]}
    ruler: {office: overseer}   # so as not to be the widowed dwarf
    widowed: {spouse_of: lost, married: false, no_mark: [bereaved]}
    neighbour: {unrelated_to: widowed, prefers: [pious, proud, cautious]}
  details:
    liberty: [painted the door yellow, bought a fiddle, took in a cat, began keeping the lamp lit until midnight, moved every stick of furniture, took up skittles]
  effects: [{mark: {name: remembered, on: lost}}, {tie: {kind: grudge, from: neighbour, to: widowed}}]
  then: [{one_of: [neighbour_heard_through_the_wall, widow_weeps_for_one_good_day], seasons: 2d6+2}]
  topics: [grief]
# The neighbour had heard how it was, and had needed it not to be true.
- id: neighbour_heard_through_the_wall
  system: people
  interest: 3
  keep: [widowed, neighbour]
  cast: {widowed: {married: false}, lost: {same_as: trigger.lost, status: dead}}
  effects: [{untie: {kind: grudge, from: neighbour, to: widowed}}, {tie: {kind: debt, from: neighbour, to: widowed}}]
# Sorrow comes late, for the little that was good, and takes back nothing.
- id: widow_weeps_for_one_good_day
  system: people
  interest: 3
  keep: [widowed, neighbour]
  cast: {widowed: {married: false}, lost: {same_as: trigger.lost, status: dead}}
  details: {token: [a wooden spoon, a pressed fern, a tin whistle, a striped pebble, a paper hat, a pair of mittens]}
  effects:
    - untie: {kind: grudge, from: neighbour, to: widowed}
    - tie: {kind: friend, from: neighbour, to: widowed, mutual: true}
  topics: [grief]
