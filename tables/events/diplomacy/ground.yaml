# Disputed land is to be divided where two walkers meet. The lot falls on the hold's slowest.
- id: border_walk_agreed
  system: diplomacy
  arises: faction
  once: true
  weight: 33
  when: {year: {min: 3}}
  cast:
    faction: {kind: faction, want: [land], no_mark: [enemy, ally, bought_off]}
    walker: {prefers: [idle, dreamy, patient, stubborn]}
    runner: {kind: foreigner, new: true, of: faction, title: runner, age: young}
  then: [{one_of: [border_walker_carried, border_walker_starts_early], seasons: 1d2}]

# The walker falls lame, and the rival carries them, giving up ground with every step.
- id: border_walker_carried
  system: diplomacy
  interest: 3
  weight: 14
  tags: [treaty, deed_treaty, sung]
  keep: [faction, walker, runner]
  cast: {faction: {kind: faction, no_mark: [enemy]}}
  effects:
    - tie: {kind: friend, from: walker, to: runner, mutual: true}
    - mark: {name: ally, on: faction}
    - stance: {of: faction, by: 3}
    - gain: {food: 4}

# The walker wakes the hold's cockerel at midnight, and wins nearly everything.
- id: border_walker_starts_early
  system: diplomacy
  interest: 3
  tags: [insult]
  keep: [faction, walker, runner]
  cast: {faction: {kind: faction, no_mark: [enemy]}}
  effects: [gain: {food: 8}, stance: {of: faction, by: -4}, name: {of: walker, as: [the Midnight Lark, Cockcrow]}]
  then: [{one_of: [border_stone_creeps, war_declared_on_hold], seasons: 3d6}]

# The loser moves the boundary stone by night, and the winner secretly helps.
- id: border_stone_creeps
  system: diplomacy
  weight: 20
  keep: [faction, walker, runner]
  cast: {faction: {kind: faction, no_mark: [enemy]}}
  effects: [gain: {food: -4}, stance: {of: faction, by: 4}, tie: {kind: friend, from: walker, to: runner, mutual: true}]

# A neighbour says that the hold's digging has stolen its water. Floats are sent down to test it.
- id: floats_sent_down
  system: diplomacy
  arises: faction
  once: true
  weight: 42
  when: {year: {min: 4}, depth: {min: 3}}
  cast:
    faction: {kind: faction, want: [water], no_mark: [enemy, mocked, ally]}
    tester: {prefers: [curious, learning, tinker, carpenter]}
  details: {floats: [wooden spoons, painted corks, toy ducks, clothes pegs]}
  effects: [stance: {of: faction, by: -1}]
  then: [{one_of: [floats_come_up_in_their_well, floats_come_up_elsewhere], seasons: 2d6}]

# The floats prove the neighbour right. The hold mends its drains, and the stream becomes a post.
- id: floats_come_up_in_their_well
  system: diplomacy
  weight: 14
  tags: [treaty]
  keep: [faction, tester, floats]
  cast: {faction: {kind: faction, no_mark: [enemy]}}
  effects: [resources: "-6", mark: {name: ally, on: faction}, stance: {of: faction, by: 4}]
  then: [{one_of: [floats_call_for_help], seasons: 4d10+8}]

# Years later a child sends a float down with HELP on it, and the neighbour comes at a run.
- id: floats_call_for_help
  system: diplomacy
  interest: 3
  keep: [faction, floats]
  cast:
    faction: {kind: faction, no_mark: [enemy]}
    child: {age: child}
  effects: [goods: 1d6, stance: {of: faction, by: 2}, morale: "1"]

# The floats surface in the bath of a third ruler.
- id: floats_come_up_elsewhere
  system: diplomacy
  interest: 3
  tags: [insult]
  keep: [tester, floats]
  cast:
    accuser: {kind: faction, same_as: trigger.faction}
    faction: {kind: faction, no_mark: [enemy]}
  effects: [stance: {of: faction, by: -4}, stance: {of: accuser, by: 3}]
  then: [{one_of: [treaty_torn_up], seasons: 1d4, chance: 25}]

# A road is begun from both ends.
- id: road_begun_from_both_ends
  system: diplomacy
  arises: faction
  once: true
  weight: 29
  tags: [treaty]
  when: {year: {min: 5}}
  cast:
    faction: {kind: faction, want: [road], no_mark: [enemy, ally, estranged]}
    surveyor: {prefers: [mason, proud, stubborn]}
    rival: {kind: foreigner, new: true, of: faction, title: surveyor}
  effects: [resources: "-6", stance: {of: faction, by: 2}]
  then: [{one_of: [road_halves_miss], seasons: 1d6+4}]

# The halves pass each other, and neither surveyor will turn.
- id: road_halves_miss
  system: diplomacy
  interest: 3
  keep: [faction, surveyor, rival]
  cast: {faction: {kind: faction, no_mark: [enemy]}}
  numbers: {yards: 4d10+20}
  effects: [tie: {kind: grudge, from: surveyor, to: rival, mutual: true}]
  then: [{one_of: [inn_joins_the_roads, two_roads_finished], seasons: 1d6+1}]

# Somebody builds an inn across the gap, with a door on each road.
- id: inn_joins_the_roads
  system: diplomacy
  weight: 14
  tags: [deed_trade]
  keep: [faction, surveyor, rival, yards]
  cast:
    faction: {kind: faction, no_mark: [enemy]}
    host: {prefers: [cook, brewer, wealth, sly]}
  effects:
    - gain: {trade: 2}
    - untie: {kind: grudge, from: surveyor, to: rival, mutual: true}
    - mark: {name: ally, on: faction}
    - stance: {of: faction, by: 2}

# Each surveyor builds the whole way.
- id: two_roads_finished
  system: diplomacy
  keep: [faction, surveyor, rival, yards]
  cast: {faction: {kind: faction, no_mark: [enemy]}}
  effects: [resources: "-8", gain: {trade: 1}, name: {of: surveyor, as: [the Straight, the Unbending]}]

# A dwarf finds that the hold has been giving a buyer of metal short weight for years.
- id: pound_found_light
  system: diplomacy
  arises: faction
  once: true
  weight: 42
  when: {year: {min: 8}, not_happened: [pound_weight_hollowed]}
  cast:
    faction: {kind: faction, want: [metal], no_mark: [enemy, ally, estranged]}
    weigher: {prefers: [honest, trader, diligent]}
  details: {wear: [cracking nuts, propping a door, pressing cheeses, knocking in nails, breaking toffee, grinding pepper]}
  then: [{one_of: [light_pound_confessed, light_pound_kept], decided: true, seasons: 1d2}]

# The hold owns up, and learns that the buyer's measure was short as well.
- id: light_pound_confessed
  system: diplomacy
  weight: 14
  favoured_by: [honest, pious, humble]
  tags: [treaty, deed_trade]
  keep: [faction, weigher]
  cast: {faction: {kind: faction, no_mark: [enemy]}}
  effects: [mark: {name: ally, on: faction}, stance: {of: faction, by: 3}, gain: {trade: 1}]

# The hold goes on using the weight, until the honest weigher gives it away.
- id: light_pound_kept
  system: diplomacy
  interest: 3
  favoured_by: [greedy, sly, wealth]
  tags: [insult]
  keep: [faction, weigher]
  cast:
    faction: {kind: faction, no_mark: [enemy]}
    overseer: {office: overseer}
  effects: [stance: {of: faction, by: -3}, tie: {kind: grudge, from: overseer, to: weigher}]
  then: [{one_of: [treaty_torn_up, gate_mortgaged], seasons: 1d4, chance: 60}]
