# Two go into the caves beyond the workings, and one comes back with the lamp, telling of a fall.
- id: one_lamp_comes_back
  system: dig
  interest: 3
  arises: chance
  weight: 8
  once: true
  when: {depth: {min: 6}}
  cast:
    place: {kind: place, named: false, depth: {min: 5}}
    bearer: {prefers: [miner, cautious, shy]}
    left: {unrelated_to: bearer, prefers: [miner, kind, curious]}
  then: [{one_of: [lamp_bearer_turns_back, lamp_left_mourned]}]
# The bearer owns up that the other was left asleep with a broken leg, and leads the rescue.
- id: lamp_bearer_turns_back
  system: dig
  interest: 3
  weight: 7
  keep: [place, bearer, left]
  effects: [mark: {name: disgraced, on: bearer}, mark: {name: maimed, on: left}]
  then: [{one_of: [lamp_left_asks_for_bearer], seasons: 1d6+3}]
# Nobody will work with the bearer, until the one who was left does.
- id: lamp_left_asks_for_bearer
  system: dig
  interest: 3
  keep: [bearer, left]
  effects: [unmark: {name: disgraced, on: bearer}, tie: {kind: friend, from: left, to: bearer, mutual: true}, morale: 1]
# The bearer is believed, and no search is made.
- id: lamp_left_mourned
  system: dig
  topics: [grief]
  keep: [place, bearer]
  cast: {victim: {same_as: trigger.left}}
  effects: [die: victim]
  then: [{one_of: [lamp_wall_read], seasons: 3d8+12}]
# The body is found with a message that the lamp was freely given, and the bearer says that it was not.
- id: lamp_wall_read
  system: dig
  interest: 4
  topics: [grief]
  keep: [place, bearer]
  cast: {lost: {same_as: trigger.victim, status: dead}}
  effects: [mark: {name: disgraced, on: bearer}, name: {of: place, as: [Lamp, Pardon], after: lost}]
