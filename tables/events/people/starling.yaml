# A tame starling has one sentence in a dead dwarf's voice. The widow or widower keeps silent at
# home, so that it shall learn nothing else.
- id: starling_keeps_a_voice
  system: people
  once: true
  interest: 3
  after: {any_of: [deaths], seasons: 1d2, chance: 2}
  when: {not_land: [glacier, volcano, ashlands, desert, salt_flats, tundra, blightwood], not_trigger: [herald_paints_the_dead_alone]}
  cast:
    lost: {same_as: trigger.victim, status: dead, no_mark: [remembered]}
    mourner: {spouse_of: lost, married: false, no_mark: [bereaved, maimed]}
  details:
    phrase: ["Is that you?", "Have you eaten?", "Where are my boots?", "Are you coming to bed?", "Who has had the cheese?", "Did you lock up?", "What kept you?"]
  effects: [{mark: {name: remembered, on: lost}}, {mark: {name: bereaved, on: mourner}}]
  then: [{one_of: [starling_learns_the_answer, wild_starlings_have_the_voice], seasons: 2d4+8}]
  topics: [grief]
# The mourner has been answering it while asleep, and now the bird does both voices.
- id: starling_learns_the_answer
  system: people
  interest: 3
  keep: [mourner, phrase]
  cast: {mourner: {married: false}, lost: {same_as: trigger.lost, status: dead}}
  effects: [unmark: {name: bereaved, on: mourner}]
  topics: [grief]
# The bird gets out and is never found, but it has taught the wild ones.
- id: wild_starlings_have_the_voice
  system: people
  interest: 3
  keep: [mourner, phrase]
  cast: {mourner: {married: false}, lost: {same_as: trigger.lost, status: dead}}
  effects: [{unmark: {name: bereaved, on: mourner}}, {morale: 1}]
  topics: [grief]
