# A dead dwarf's spare coat is given away, and the widow or widower keeps seeing it from behind.
- id: coat_seen_from_behind
  system: people
  once: true
  interest: 3
  after: {any_of: [deaths], seasons: 1d2, chance: 2}
  when: {population: {min: 18}, not_trigger: [herald_paints_the_dead_alone, feud_ends_in_a_death]}
  cast:
    lost: {same_as: trigger.victim, status: dead, no_mark: [remembered]}
    mourner: {spouse_of: lost, married: false, no_mark: [bereaved, maimed]}
    wearer: {unrelated_to: mourner, prefers: [kind, shy, patient]}
  details: {coat: [green coat, sheepskin coat, blue coat, red coat, quilted coat, oilskin coat]}
  effects: [{mark: {name: remembered, on: lost}}, {mark: {name: bereaved, on: mourner}}]
  then: [{one_of: [coat_walks_home_ahead], seasons: 1d2}]
  topics: [grief]
# The wearer goes home the long way every evening, and never turns round.
- id: coat_walks_home_ahead
  system: people
  keep: [mourner, wearer, coat]
  cast: {mourner: {married: false}, lost: {same_as: trigger.lost, status: dead}}
  numbers: {paces: 2d6+10}
  then: [{one_of: [coat_is_altered_to_fit], seasons: 1d6+4}]
  topics: [grief]
# The mourner catches up at last, having noticed that the sleeves are too long.
- id: coat_is_altered_to_fit
  system: people
  interest: 3
  keep: [mourner, wearer, coat]
  cast: {mourner: {married: false}, lost: {same_as: trigger.lost, status: dead}}
  effects:
    - unmark: {name: bereaved, on: mourner}
    - tie: {kind: friend, from: mourner, to: wearer, mutual: true}
  topics: [grief]
