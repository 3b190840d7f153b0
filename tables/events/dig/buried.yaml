# What becomes of the dwarf whom `running_gravel` has shut in.

# A pipe is driven through, and someone keeps the buried dwarf talking.
- id: buried_fed_by_pipe
  system: dig
  weight: 14
  favoured_by: [kind, loyal, stubborn]
  topics: [burial_alive]
  keep: [buried, place]
  cast: {voice: {unrelated_to: buried, prefers: [shy, patient]}}
  effects: [resources: -2d4]
  then: [{one_of: [buried_brought_out], seasons: 1}]
# Face to face, the two cannot think what to say.
- id: buried_brought_out
  system: dig
  interest: 3
  tags: [heroic]
  topics: [burial_alive]
  keep: [buried, place]
  cast: {hero: {same_as: trigger.voice}}
  effects:
    - {morale: 2, tie: {kind: friend, from: buried, to: hero, mutual: true}}
    - untie: {kind: grudge, from: buried, to: hero, mutual: true}
    - unmark: {name: withdrawn, on: buried}
# The Overseer calls off the search.
- id: buried_given_up
  system: dig
  favoured_by: [harsh, cautious, gloomy, idle]
  topics: [burial_alive]
  keep: [buried, place]
  cast: {overseer: {office: overseer}}
  effects: [morale: -1]
  then: [{one_of: [buried_walks_in, buried_found_late], seasons: 1}]
# The buried dwarf digs out alone, having heard the picks stop.
- id: buried_walks_in
  system: dig
  interest: 3
  weight: 15
  topics: [burial_alive]
  keep: [buried, overseer]
  effects:
    - {unmark: {name: withdrawn, on: buried}, tie: {kind: grudge, from: buried, to: overseer}}
    - name: {of: buried, as: [the Lamented, Self-Dug]}
# The search had stopped two feet short.
- id: buried_found_late
  system: dig
  interest: 3
  tags: [blame]
  topics: [burial_alive, grief]
  keep: [place]
  cast: {victim: {same_as: trigger.buried}}
  effects: [die: victim, morale: -2, name: {of: place, as: [Two Feet Short]}]
