# A village has gone under a landslip, and only dwarves can dig fast enough.
- id: neighbour_asks_for_diggers
  system: diplomacy
  interest: 3
  arises: faction
  once: true
  weight: 7
  topics: [burial_alive]
  when: {year: {min: 6}, population: {min: 20}}
  cast:
    faction: {kind: faction, people: [humans, shirelings, elves], no_mark: [enemy]}
    runner: {kind: foreigner, new: true, of: faction, title: messenger, age: young}
    digger: {prefers: [miner, kind, bold]}
  numbers: {buried: 2d6+9}
  then: [{one_of: [diggers_reach_the_cellar, diggers_come_too_late], decided: true}]

# The gang goes at once. Everyone is got out but the dwarf who holds the prop.
- id: diggers_reach_the_cellar
  system: diplomacy
  interest: 4
  favoured_by: [kind, generous, bold, loyal]
  tags: [sung, deed_sacrifice]
  topics: [burial_alive]
  keep: [faction, runner, buried]
  cast: {victim: {same_as: trigger.digger}}
  effects: [die: victim, mark: {name: ally, on: faction}, stance: {of: faction, by: 6}]
  then: [{one_of: [villagers_dig_for_the_digger], seasons: 2d6+4}]

# The villagers, who are no miners, dig for years to bring the body home.
- id: villagers_dig_for_the_digger
  system: diplomacy
  interest: 3
  topics: [burial_alive, grief]
  keep: [faction, runner, buried]
  cast:
    faction: {kind: faction, no_mark: [enemy]}
    lost: {same_as: trigger.victim, status: dead}
  effects: [morale: "2", stance: {of: faction, by: 2}]

# The Overseer settles the fee first, and it takes a day too long.
- id: diggers_come_too_late
  system: diplomacy
  interest: 3
  favoured_by: [greedy, cautious, harsh, wealth]
  tags: [blame]
  topics: [burial_alive]
  keep: [faction, runner, digger, buried]
  cast: {overseer: {office: overseer}}
  effects: [goods: 1d6, morale: "-2", unmark: {name: ally, on: faction}, stance: {of: faction, by: -4}, tie: {kind: grudge, from: digger, to: overseer}]
  then: [{one_of: [digger_goes_without_asking], seasons: 4d8+4}]

# The digger has kept a cart loaded ever since, and the next time asks nobody's leave.
- id: digger_goes_without_asking
  system: diplomacy
  interest: 3
  tags: [heroic]
  topics: [burial_alive]
  keep: [faction, runner]
  cast:
    faction: {kind: faction, no_mark: [enemy]}
    hero: {same_as: trigger.digger}
  effects: [morale: "1", stance: {of: faction, by: 5}, name: {of: hero, as: [the Ready, the Unbidden]}]
