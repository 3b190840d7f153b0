# Whoever cleans a found relic remembers its last owner's errand: somebody was told to wait.
- id: relic_brings_a_memory
  system: culture
  interest: 3
  once: true
  topics: [madness, child_peril]
  after: {any_of: [relic_found], seasons: 1d3, chance: 5}
  when: {no_mark: [coveted_relic], not_trigger: [earlier_chronicle, delver_sends_up], not_happened: [found_relic_claimed_twice, relic_left_as_an_apology]}
  keep: [relic]
  cast:
    relic: {kind: relic}
    cleaner: {prefers: [dreamy, kind, jeweller, family]}
    place: {kind: place, named: false, depth: {min: 2}}
  details: {pet: [Button, Cricket, Dumpling, Sparrow, Thimble, Pip, Minnow, Acorn]}
  then: [{one_of: [waiting_child_found, waiting_child_had_gone]}]
# The child waited. The cleaner says what the owner never got back to say.
- id: waiting_child_found
  system: dig
  interest: 3
  topics: [madness, child_peril, grief]
  keep: [relic, cleaner, place, pet]
  effects: [give: {relic: relic, to: place}, name: {of: place, as: [the Waiting Step, Come-Back, Long-Wait]}]
# The child did not wait, and came back at every age to say so.
- id: waiting_child_had_gone
  system: dig
  interest: 3
  topics: [madness, child_peril, grief]
  keep: [relic, cleaner, place, pet]
  numbers: {notes: 2d10+55}
  details: {refuge: [the baker's, Grandmother's, the lamp seller's, the neighbours', Auntie's, the goat keeper's]}
  effects: [morale: 1, gain: {lore: 1}]
