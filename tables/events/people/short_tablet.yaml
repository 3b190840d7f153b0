# A widow or widower cuts three words of a memorial, cannot go on, and leaves it to be misread.
- id: tablet_stops_short
  system: people
  once: true
  interest: 3
  after: {any_of: [deaths], seasons: 1d3, chance: 1}
  when: {year: {min: 6}, population: {min: 20}, not_trigger: [herald_paints_the_dead_alone]}
  cast:
    lost: {same_as: trigger.victim, status: dead, no_mark: [remembered]}
    mourner: {spouse_of: lost, married: false, no_mark: [bereaved, maimed]}
  effects: [{mark: {name: remembered, on: lost}}, {mark: {name: bereaved, on: mourner}}]
  then: [{one_of: [tablet_draws_confessions], seasons: 1d4+2}]
  topics: [grief]
# Everyone fears to be the next word, and mends whatever the couple might have disliked.
- id: tablet_draws_confessions
  system: people
  keep: [mourner]
  cast:
    lost: {same_as: trigger.lost, status: dead}
    neighbour: {unrelated_to: mourner, prefers: [vain, sly, idle, merry]}
  details:
    amends: [gave up the bagpipes, returned a ladder, got rid of a cockerel, stopped telling the story about the eel, took to shutting doors quietly, gave up boiling cabbage]
  effects: [morale: 1]
  then: [{one_of: [tablet_is_finished], seasons: 3d6+8}]
# The rest of the sentence.
- id: tablet_is_finished
  system: people
  interest: 3
  keep: [mourner]
  cast: {mourner: {married: false}, lost: {same_as: trigger.lost, status: dead}}
  details:
    ending: [anyone else, being first home, having the whole bed, to say how much, a room until you came into it, the quiet as much as I said]
  effects: [unmark: {name: bereaved, on: mourner}]
  topics: [grief]
