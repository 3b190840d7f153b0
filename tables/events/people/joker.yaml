# A practical joker dies with a numbered set of booby traps still laid for a friend.
- id: dead_jokers_traps_go_off
  system: people
  once: true
  interest: 3
  after: {any_of: [deaths], seasons: 1d2, chance: 4}
  when: {year: {min: 5}, population: {min: 24}, not_trigger: [lender_found_too_late, feud_ends_in_a_death]}
  cast:
    lost: {same_as: trigger.victim, status: dead, no_mark: [remembered], trait: [merry, sly]}
    friend: {unrelated_to: lost, married: false, no_mark: [bereaved], prefers: [gloomy, proud, shy, cautious]}
  numbers: {traps: 1d6+6}
  details: {load: [flour, soot, feathers, dried peas, sawdust, oatmeal]}
  effects:
    - {mark: {name: remembered, on: lost}, tie: {kind: friend, from: friend, to: lost}}
    - mark: {name: bereaved, on: friend}
  then: [{one_of: [last_trap_was_never_laid, last_trap_is_sprung], seasons: 2d6+8}]
  topics: [grief]
# One number is missing. The friend goes everywhere in search of it, which was the joke.
- id: last_trap_was_never_laid
  system: people
  interest: 3
  keep: [friend, traps, load]
  cast: {lost: {same_as: trigger.lost, status: dead}}
  effects: [{unmark: {name: bereaved, on: friend}}, {morale: 1}]
# The friend finds the last one unsprung, and saves it for years.
- id: last_trap_is_sprung
  system: people
  interest: 3
  keep: [friend, traps, load]
  cast: {lost: {same_as: trigger.lost, status: dead}}
  effects: [unmark: {name: bereaved, on: friend}]
  topics: [grief]
