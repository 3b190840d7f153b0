# One of the fallen had hidden a child, who is not to come out until they hear a secret word.
- id: child_waits_for_the_word
  system: fights
  interest: 3
  once: true
  topics: [child_peril, grief]
  after: {any_of: [battle_lost], chance: 4}
  when: {trigger: [deaths]}
  cast:
    lost: {same_as: trigger.victim, status: dead}
    child: {age: child, unrelated_to: lost}
    sitter: {unrelated_to: child, prefers: [honest, gloomy, patient]}
  details: {word: [dumpling, hedgehog, bootlace, gooseberry, teapot, tadpole, pickle, thimble]}
  then: [{one_of: [child_is_told_the_truth]}]
# Everyone guesses. One dwarf says that nobody is left who knows it, and asks to be taught.
- id: child_is_told_the_truth
  system: people
  interest: 3
  topics: [child_peril, grief]
  keep: [child, sitter, word]
  cast: {lost: {same_as: trigger.lost, status: dead}}
  effects: [tie: {kind: friend, from: child, to: sitter, mutual: true}]
  then: [{one_of: [word_said_at_another_door], seasons: 3d6+26}]
# Years later it is the sitter who cannot come out.
- id: word_said_at_another_door
  system: people
  interest: 4
  keep: [child, sitter, word]
  effects: [morale: 1]
