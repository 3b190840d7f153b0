# Whoever lays out one of the fallen finds a chip of the hold's own metal in the wound.
- id: chip_found_in_the_wound
  system: fights
  interest: 3
  once: true
  topics: [grief]
  after: {any_of: [battle_won, battle_lost], chance: 2}
  when: {trigger: [deaths], population: {min: 20}}
  cast:
    lost: {same_as: trigger.victim, status: dead}
    washer: {unrelated_to: lost, other_than: [trigger.hero], prefers: [healer, smith, honest]}
    ruler: {office: overseer}
  details: {size: [barleycorn, lentil, milk tooth, fish scale, shirt button, marrow seed]}
  then: [{one_of: [blades_melted_unseen, blades_matched_to_the_chip], decided: true}]
# Every weapon is melted in the dark, so that nobody can ever know.
- id: blades_melted_unseen
  system: fights
  interest: 3
  favoured_by: [kind, cautious, sly, generous]
  keep: [washer, ruler]
  cast: {lost: {same_as: trigger.lost, status: dead}}
  effects: [resources: -1d4]
  then: [{one_of: [many_own_to_one_blow], seasons: 2d6+12}]
# It spares one dwarf the knowledge, and leaves many sure that they did it.
- id: many_own_to_one_blow
  system: people
  interest: 3
  topics: [grief]
  keep: [washer]
  cast: {lost: {same_as: trigger.lost, status: dead}}
  numbers: {callers: 1d4+4}
  effects: [morale: 1]
# The chip is fitted to its notch. The owner had no idea.
- id: blades_matched_to_the_chip
  system: fights
  interest: 3
  favoured_by: [honest, harsh, diligent, stubborn]
  keep: [washer, ruler]
  cast:
    lost: {same_as: trigger.lost, status: dead}
    striker: {unrelated_to: lost, no_mark: [hero], prefers: [soldier, kind, loyal]}
  effects: [morale: -1]
  then: [{one_of: [striker_calls_out_at_corners], seasons: 1d6+6}]
# The striker gives a name at every dark corner, and at last is answered.
- id: striker_calls_out_at_corners
  system: people
  interest: 3
  topics: [grief]
  keep: [striker]
  cast:
    lost: {same_as: trigger.lost, status: dead}
    answerer: {unrelated_to: striker, prefers: [stubborn, gloomy, shy]}
  effects: [morale: 1, gain: {watch: 1}, tie: {kind: friend, from: striker, to: answerer, mutual: true}]
