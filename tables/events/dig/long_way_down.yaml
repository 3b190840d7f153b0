# An old parent asks to be taken down to see the new find, by a child who is always busy.
- id: elder_asks_to_see_the_deep
  system: dig
  interest: 3
  once: true
  after: {any_of: [deed_depth], seasons: 1d3, chance: 20}
  when: {not_trigger: [whale_refloated], not_happened: [farewell_supper_dosed]}
  keep: [place]
  cast:
    parent: {age: elder, no_office: true}
    child: {child_of: parent, no_mark: [maimed, withdrawn]}
  details: {excuse: [there was a rush of work on, it would be better when the steps were finished, next month would be quieter, the damp would be bad for an old chest, it was really not much to look at, there was a shelf to put up first]}
  effects: [mark: {name: maimed, on: parent}]
  then: [{one_of: [elder_carried_to_the_deep, elder_sent_down_with_a_porter], seasons: 1}]
# The child carries the parent down, who scarcely looks.
- id: elder_carried_to_the_deep
  system: people
  interest: 3
  keep: [place, parent, child]
  effects: [tie: {kind: friend, from: child, to: parent, mutual: true}]
# The child pays somebody else to do it.
- id: elder_sent_down_with_a_porter
  system: people
  keep: [place, parent, child]
  cast: {porter: {unrelated_to: parent, prefers: [porter, patient, kind]}}
  then: [{one_of: [porter_repeats_the_journey], seasons: 1d6+2}]
# The parent dies, and the porter takes the child down, stopping where they stopped and saying what was said.
- id: porter_repeats_the_journey
  system: people
  interest: 3
  topics: [grief]
  keep: [place, child, porter]
  cast: {victim: {same_as: trigger.parent}}
  details: {memory: [a first lost tooth, a tantrum about a hat, a drawing of a goat, a night of earache, a song with the words all wrong, a pebble given as a present]}
  effects: [mark: {name: remembered, on: victim}, die: victim, tie: {kind: friend, from: child, to: porter, mutual: true}]
