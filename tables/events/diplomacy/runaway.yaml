# A clause that nobody read binds the hold to return runaways, and one has been working in the mine.
- id: treaty_claims_a_runaway
  system: diplomacy
  interest: 3
  once: true
  topics: [captivity]
  after: {any_of: [treaty], seasons: 1d4+3, chance: 13}
  when: {not_trigger: [peace_on_our_terms, peace_with_a_hostage, gate_mortgaged], population: {min: 16}}
  keep: [faction]
  cast:
    faction: {kind: faction, people: [humans, elves, shirelings, kobolds, mothkin, fenwalkers, cairnfolk], no_mark: [enemy, estranged]}
    runaway: {kind: foreigner, new: true, of: faction, title: bondservant, age: young}
    friend: {named: false, craft: [miner, mason], prefers: [kind, loyal]}
  then: [{one_of: [runaway_handed_back, runaway_walled_in], seasons: 1, decided: true}]
# The hold keeps its word. The friend has the runaway's half of their heading left uncut.
- id: runaway_handed_back
  system: people
  interest: 3
  favoured_by: [cautious, harsh, honest, greedy]
  topics: [captivity]
  keep: [faction, runaway, friend]
  cast: {overseer: {office: overseer}}
  effects: [morale: -2, stance: {of: faction, by: 2}, tie: {kind: grudge, from: friend, to: overseer}, fashion: defiance]
  then: [{one_of: [runaway_returns_as_envoy], seasons: 3d6+20}]
# Free at last, and the one there who best speaks the hold's tongue, the runaway is sent to renew the terms.
- id: runaway_returns_as_envoy
  system: diplomacy
  interest: 4
  tags: [deed_justice]
  topics: [captivity]
  keep: [faction, runaway, friend]
  cast: {faction: {kind: faction, no_mark: [enemy]}}
  effects: [{goods: -2d6, morale: 1}, name: {of: friend, as: [Halfwall, the Left Hand]}]
# The miners hide the runaway behind a false wall, and the friend goes in too.
- id: runaway_walled_in
  system: dig
  interest: 3
  favoured_by: [kind, sly, bold, loyal]
  topics: [captivity, burial_alive]
  keep: [faction, runaway, friend]
  cast: {overseer: {office: overseer}}
  numbers: {days: 2d10+20}
  effects: [{goods: -1d6, morale: 1}, stance: {of: faction, by: -3}]
  then: [{one_of: [hiding_place_empties_the_estates], seasons: 3d6+20}]
# So many have passed through the hiding place that the neighbour gives up holding anyone.
- id: hiding_place_empties_the_estates
  system: diplomacy
  interest: 4
  tags: [deed_justice]
  topics: [captivity]
  keep: [faction, runaway, friend]
  cast: {faction: {kind: faction, no_mark: [enemy]}}
  numbers: {freed: 4d10+50}
  effects: [morale: 2, stance: {of: faction, by: 2}, name: {of: friend, as: [the Innkeeper, Darkhand]}]
