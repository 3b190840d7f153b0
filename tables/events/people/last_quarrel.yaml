# The last talk between the dead dwarf and a brother or sister was a quarrel about nothing.
- id: last_words_were_a_quarrel
  system: people
  once: true
  interest: 3
  after: {any_of: [deaths], seasons: 1, chance: 6}
  when:  # the death must be sudden, and the dead dwarf lately among neighbours
    population: {min: 20}
    not_trigger: [lender_found_too_late, relic_tracker_lost, died_with_the_bore, saved_light_spent_on_a_deathbed,
      porter_repeats_the_journey, overseer_leaves_a_list, healer_stops_mid_word, nurse_is_the_last_case, sickness,
      pale_light_mined_on, pale_light_old_shift, pale_light_finder_stays, herald_paints_the_dead_alone, feud_ends_in_a_death]
  cast:
    lost: {same_as: trigger.victim, status: dead, no_mark: [remembered]}
    mourner: {sibling_of: lost, no_mark: [bereaved]}
  details: {trifle: [a wet towel, the last of the jam, a borrowed comb, a chipped jug, a missing sock, a candle left burning, the right way to stack bowls]}
  effects: [{mark: {name: remembered, on: lost}}, {mark: {name: bereaved, on: mourner}}]
  then: [{one_of: [pardon_reported_too_often, last_retort_delivered], seasons: 1d4+2}]
  topics: [grief]
# Neighbour after neighbour invents a forgiving message. The mourner sees through them all.
- id: pardon_reported_too_often
  system: people
  interest: 3
  keep: [mourner, trifle]
  cast: {lost: {same_as: trigger.lost, status: dead}}
  numbers: {liars: 1d6+6}
  effects: [{unmark: {name: bereaved, on: mourner}}, {morale: 1}]
  topics: [grief]
# The one witness owns that the dead dwarf was furious, and had an answer ready for next time.
- id: last_retort_delivered
  system: people
  interest: 3
  keep: [mourner, trifle]
  cast:
    lost: {same_as: trigger.lost, status: dead}
    witness: {unrelated_to: lost, prefers: [honest, shy, kind]}
  details:
    retort: [a face like a dropped pie, the manners of a wet goat, a voice like a stuck drawer, the brains of a doorstop, ears like a two-handled pot, all the charm of a cold bath]
  effects: [{unmark: {name: bereaved, on: mourner}}, {tie: {kind: friend, from: mourner, to: witness}}]
  topics: [grief]
