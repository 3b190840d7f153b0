# A hamlet has copied the hold's arms on to its gate, to make robbers think that it is protected.
- id: hamlet_borrows_our_arms
  system: culture
  interest: 3
  once: true
  after: {any_of: [augmented], seasons: 1d4+1, chance: 2}
  when: {population: {min: 24}}
  cast:
    herald: {office: herald}
    faction: {kind: faction, people: [humans, elves, shirelings, kobolds, mothkin, fenwalkers, cairnfolk], no_mark: [enemy, estranged]}
    painter: {kind: foreigner, new: true, of: faction, title: herder}
  numbers: {houses: 1d6+5}
  details: {paint: [sheep dye, berry juice and whitewash, cart grease and chalk, beetroot and soot, tar and egg yolk, clay and laundry blue]}
  then: [{one_of: [borrowed_arms_scraped_off, borrowed_arms_painted_properly], decided: true}]
# The Overseer will not lend a promise that nobody gave.
- id: borrowed_arms_scraped_off
  system: culture
  favoured_by: [proud, harsh, cautious, honest]
  keep: [herald, faction, painter, houses]
  cast: {overseer: {office: overseer}}
  then: [{one_of: [scraped_gate_brought_to_us], seasons: 1d4+1}]
# The robbers notice, and the Herald hangs what is left of the gate beside the shield.
- id: scraped_gate_brought_to_us
  system: culture
  interest: 3
  topics: [grief]
  keep: [herald, faction, painter, houses]
  numbers: {killed: 1d6+3}
  effects: [morale: -1, stance: {of: faction, by: -2}, fashion: mourning]
# The Overseer has the copy corrected, which makes it a promise.
- id: borrowed_arms_painted_properly
  system: culture
  favoured_by: [kind, generous, bold, loyal]
  keep: [herald, faction, painter, houses]
  cast: {overseer: {office: overseer}}
  then: [{one_of: [borrowed_arms_made_good], seasons: 2d6+2}]
# Robbers call the bluff, and the Herald, who is there to touch up the paint, stands in the gate.
- id: borrowed_arms_made_good
  system: diplomacy
  interest: 3
  tags: [heroic]
  keep: [faction, painter, houses]
  cast:
    faction: {kind: faction, no_mark: [enemy]}
    hero: {same_as: trigger.herald, office: herald}
  numbers: {robbers: 2d8+12}
  effects: [morale: 1, stance: {of: faction, by: 3}, name: {of: hero, as: [Wet-Paint, the Garrison, Second-Coat]}]
