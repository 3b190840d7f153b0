# One of the family will not sign a dead dwarf off the muster, and pays the fine for absence in order
# to hear the name called.
- id: dead_name_stays_on_the_muster
  system: people
  once: true
  interest: 3
  after: {any_of: [deaths], seasons: 1d2, chance: 1}
  when: {population: {min: 18}, not_trigger: [lender_found_too_late, relic_tracker_lost, died_with_the_bore, overseer_dies_at_the_great_work, overseer_leaves_a_list]}
  cast:
    lost: {same_as: trigger.victim, status: dead, no_mark: [remembered, was_overseer]}
    mourner: {kin_of: lost, no_mark: [bereaved]}
  details: {fine: [a farthing, a candle end, a halfpenny, a nail, a spoonful of lamp oil, a stick of chalk]}
  effects: [{mark: {name: remembered, on: lost}}, {mark: {name: bereaved, on: mourner}}]
  then: [{one_of: [dead_dwarf_is_excused, muster_leaves_a_gap], seasons: 1d6+4, decided: true}]
  topics: [grief]
# The Overseer keeps the name on the list, and gives it an answer.
- id: dead_dwarf_is_excused
  system: people
  interest: 3
  favoured_by: [kind, generous, pious, merry, sly, humble]
  keep: [mourner, fine]
  cast: {lost: {same_as: trigger.lost, status: dead}, ruler: {office: overseer}}
  effects: [{unmark: {name: bereaved, on: mourner}}, {morale: 1}]
  topics: [grief]
# The Overseer strikes the name off, and the next dwarf on the list will not be hurried.
- id: muster_leaves_a_gap
  system: people
  interest: 3
  favoured_by: [harsh, honest, diligent, stubborn, proud, cautious]
  keep: [mourner]
  cast:
    lost: {same_as: trigger.lost, status: dead}
    ruler: {office: overseer}
    follower: {unrelated_to: lost, prefers: [loyal, stubborn, kind]}
  effects: [tie: {kind: friend, from: mourner, to: follower, mutual: true}]
  topics: [grief]
