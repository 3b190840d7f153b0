# A parent who never got on with a grown child takes the dead child's place at work, to find out
# who that was.
- id: parent_takes_the_childs_place
  system: people
  once: true
  after: {any_of: [deaths], seasons: 1d2, chance: 8}
  when: {population: {min: 20}, not_trigger: [lender_found_too_late, heir_dies_waiting, overseer_dies_at_the_great_work, overseer_leaves_a_list]}
  cast:
    lost:
      same_as: trigger.victim
      status: dead
      no_mark: [remembered, was_overseer, was_captain, was_priest, was_keeper, was_herald, was_clothier]
      craft: [miner, mason, smith, brewer, cook, farmer, weaver, carpenter, engraver, scribe, tanner, potter, cooper, baker, lampwright, porter, ropemaker]
    ruler: {office: overseer}   # so as not to be the parent
    parent: {parent_of: lost, no_mark: [bereaved, maimed]}
  effects: [{mark: {name: remembered, on: lost}}, {mark: {name: bereaved, on: parent}}]
  then: [{one_of: [parent_hears_own_saying, parent_reads_the_tallies], seasons: 1d4+1}]
  topics: [grief]
# The workmates quote the dead dwarf's wisdom. It is the nagging that never seemed to be heard.
- id: parent_hears_own_saying
  system: people
  interest: 3
  weight: 14
  keep: [parent]
  cast: {lost: {same_as: trigger.lost, status: dead}, mate: {unrelated_to: lost}}
  details:
    saying: [Do the nasty half first, Put it back where you would look for it, Eat before you decide, Never carry what will roll, Sit down before you lose your temper, Look behind you once on the way out]
  effects: [{unmark: {name: bereaved, on: parent}}, {tie: {kind: friend, from: parent, to: mate, mutual: true}}]
  topics: [grief]
# The child got through less work than anyone, and was what held the others together.
- id: parent_reads_the_tallies
  system: people
  interest: 3
  keep: [parent]
  cast: {lost: {same_as: trigger.lost, status: dead}, mate: {unrelated_to: lost}}
  effects: [{unmark: {name: bereaved, on: parent}}, {morale: 1}]
  topics: [grief]
