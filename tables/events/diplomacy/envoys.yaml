# An envoy and a dwarf start a board game, at one move a visit.
- id: envoy_starts_a_slow_game
  system: diplomacy
  arises: faction
  once: true
  weight: 20
  when: {year: {min: 3, max: 45}, season: [winter]}
  cast:
    faction: {kind: faction, people: [dwarves, humans, elves, shirelings, fenwalkers, cairnfolk], no_mark: [enemy, estranged]}
    envoy: {kind: foreigner, new: true, of: faction, title: envoy, age: young}
    player: {prefers: [patient, quiet, sly, stubborn]}
  effects: [tie: {kind: friend, from: player, to: envoy, mutual: true}, stance: {of: faction, by: 1}]
  then: [{one_of: [envoy_warns_with_a_bad_move], seasons: 4d8+20}]

# Forbidden to speak of a planned raid, the envoy shows it on the board.
- id: envoy_warns_with_a_bad_move
  system: diplomacy
  interest: 3
  keep: [faction, envoy, player]
  cast: {faction: {kind: faction, no_mark: [enemy]}}
  effects: [gain: {watch: 1}, stance: {of: faction, by: -1}, tie: {kind: debt, from: player, to: envoy}]
  then: [{one_of: [envoy_comes_to_finish_the_game, envoy_finds_the_chair_empty], seasons: 4d10+24}]

# Dismissed at last, the envoy comes with nothing to do but play.
- id: envoy_comes_to_finish_the_game
  system: diplomacy
  interest: 3
  keep: [faction, envoy, player]
  effects: [morale: "1", untie: {kind: debt, from: player, to: envoy}]

# The dwarf has died, and has left moves in envelopes.
- id: envoy_finds_the_chair_empty
  system: diplomacy
  interest: 3
  topics: [grief]
  keep: [faction, envoy]
  cast:
    faction: {kind: faction, no_mark: [enemy]}
    player: {same_as: trigger.player, status: dead}
  effects: [stance: {of: faction, by: 2}]

# A charming envoy is always getting lost, and is given a guide.
- id: envoy_keeps_getting_lost
  system: diplomacy
  arises: faction
  once: true
  weight: 7
  when: {year: {min: 8}, season: [spring]}
  cast:
    faction: {kind: faction, people: [dwarves, humans, elves, shirelings, kobolds, mothkin, fenwalkers], stance: {min: -10, max: 3}, no_mark: [enemy, ally, estranged]}
    envoy: {kind: foreigner, new: true, of: faction, title: envoy}
    guide: {prefers: [kind, sly, porter]}
  effects: [tie: {kind: friend, from: guide, to: envoy}]
  then: [{one_of: [lost_envoy_counts_paces], seasons: "1"}]

# The envoy is a spy, and is mapping the hold.
- id: lost_envoy_counts_paces
  system: diplomacy
  secret: true
  keep: [faction, envoy, guide]
  then: [{one_of: [spy_map_found_in_knitting, spy_map_proves_nonsense], seasons: 3d6, chance: 80}]

# The guide is given the spy's scarf by mistake, and reads it.
- id: spy_map_found_in_knitting
  system: diplomacy
  interest: 3
  reveals: true
  tags: [insult]
  keep: [faction, envoy, guide]
  cast: {faction: {kind: faction, no_mark: [enemy]}}
  effects:
    - untie: {kind: friend, from: guide, to: envoy}
    - tie: {kind: grudge, from: guide, to: envoy}
    - stance: {of: faction, by: -4}
  then: [{one_of: [war_declared_on_hold], seasons: 1d6, chance: 45}]

# The guide knew all along, and walked the spy in circles.
- id: spy_map_proves_nonsense
  system: diplomacy
  interest: 3
  reveals: true
  tags: [triumph]
  keep: [faction, envoy, guide]
  cast: {faction: {kind: faction, no_mark: [enemy]}}
  effects: [morale: "1", stance: {of: faction, by: 2}, name: {of: guide, as: [the Detour, the Long Way]}]

# A caravan leaves with the wrong crates.
- id: caravan_takes_the_wrong_crates
  system: diplomacy
  arises: faction
  once: true
  weight: 30
  when: {year: {min: 5, max: 32}, season: [summer]}
  cast:
    faction: {kind: faction, people: [dwarves, humans, elves, shirelings, kobolds, mothkin, fenwalkers], no_mark: [enemy, estranged]}
    carter: {prefers: [trader, porter, dreamy]}
  details: {rubbish: [apprentices' failed pots, cracked crucibles, worn-out pick heads, miscast doorknobs]}
  effects: [leave: carter]
  then: [{one_of: [rubbish_sold_as_art, carter_works_the_way_home], seasons: 1d3+1}]

# The rubbish is all the rage, and the hold cannot make it badly enough again.
- id: rubbish_sold_as_art
  system: diplomacy
  interest: 3
  tags: [windfall, deed_trade]
  keep: [faction, rubbish]
  cast: {carter: {same_as: trigger.carter, status: away}}
  effects: [come_back: carter, goods: 3d6, stance: {of: faction, by: 2}]

# Too ashamed to come home with nothing, the carter swaps upward.
- id: carter_works_the_way_home
  system: diplomacy
  tags: [deed_trade]
  keep: [faction, rubbish]
  cast: {carter: {same_as: trigger.carter, status: away}}
  effects: [come_back: carter, gain: {trade: 1}, name: {of: carter, as: [the Swapper, the Bargain]}]

# Two envoys meet at the gate, and neither will go in second.
- id: envoys_stuck_at_the_door
  system: diplomacy
  arises: faction
  once: true
  weight: 15
  when: {year: {min: 30}, season: [autumn]}
  cast:
    faction: {kind: faction, no_mark: [enemy, estranged]}
    rival: {kind: faction, no_mark: [enemy]}
    usher: {prefers: [porter, mason, patient]}
  effects: [stance: {of: faction, by: -3, toward: rival}, stance: {of: rival, by: -3, toward: faction}]
  then: [{one_of: [second_door_cut, neighbours_go_to_war], seasons: 1d2}]

# The hold cuts another door, exactly as good.
- id: second_door_cut
  system: diplomacy
  tags: [treaty, deed_treaty]
  weight: 7
  keep: [faction, rival, usher]
  cast:
    rival: {kind: faction, no_mark: [enemy]}
    faction: {kind: faction, no_mark: [enemy]}
  effects: [resources: "-4", stance: {of: faction, by: 2}, stance: {of: rival, by: 2}]

# The two go to war, and each asks whose side the hold is on.
- id: neighbours_go_to_war
  system: diplomacy
  interest: 3
  keep: [faction, rival]
  cast:
    faction: {kind: faction, no_mark: [enemy]}
    overseer: {office: overseer}
  effects: [stance: {of: faction, by: -5, toward: rival}, stance: {of: rival, by: -5, toward: faction}]
  then: [{one_of: [hold_takes_a_side, hold_arms_both_sides], decided: true, seasons: 1d2}]

# The hold sends a company to one side, and not all of it comes back.
- id: hold_takes_a_side
  system: diplomacy
  interest: 3
  favoured_by: [bold, loyal, honest, glory]
  tags: [treaty, deed_battle]
  when: {population: {min: 25}}
  keep: [faction, rival]
  cast:
    faction: {kind: faction, no_mark: [enemy]}
    victim: {prefers: [soldier, bold, glory]}
  effects:
    - mark: {name: ally, on: faction}
    - stance: {of: faction, by: 5}
    - unmark: {name: ally, on: rival}
    - stance: {of: rival, by: -5}
    - die: victim

# The hold sells to both, until the two compare their axes.
- id: hold_arms_both_sides
  system: diplomacy
  interest: 3
  favoured_by: [greedy, sly, wealth]
  tags: [insult]
  keep: [faction, rival]
  cast:
    rival: {kind: faction, no_mark: [enemy]}
    faction: {kind: faction, no_mark: [enemy]}
    overseer: {office: overseer}
  effects:
    - goods: 3d6
    - stance: {of: faction, by: 8, toward: rival}
    - stance: {of: rival, by: 8, toward: faction}
    - stance: {of: faction, by: -4}
    - stance: {of: rival, by: -4}
  then: [{one_of: [war_declared_on_hold], seasons: 1d6, chance: 30}]

# An unfriendly neighbour condoles on a disaster, with relish.
- id: condolences_with_relish
  system: diplomacy
  after: {any_of: [disaster], seasons: 1d2, chance: 4}
  once: true
  tags: [insult]
  cast:
    faction: {kind: faction, people: [dwarves, humans, elves, shirelings, kobolds, mothkin, fenwalkers], stance: {min: -10, max: -2}, no_mark: [enemy, ally]}
    reader: {prefers: [hot_tempered, proud, stubborn]}
  effects: [stance: {of: faction, by: -1}, morale: "1", resources: 1d6]

# During a sickness, a foreign healer comes in although the gate is marked.
- id: healer_crosses_the_chalk_line
  system: diplomacy
  after: {any_of: [spotted_fever_fills_the_beds], seasons: "1", chance: 70}
  once: true
  topics: [plague]
  cast:
    faction: {kind: faction, people: [dwarves, humans, elves, shirelings, kobolds, mothkin, fenwalkers], stance: {min: 0, max: 10}, no_mark: [enemy]}
    healer: {kind: foreigner, new: true, of: faction, title: healer}
  effects: [gain: {healing: 1}, stance: {of: faction, by: 2}]

# Word of a windfall brings a neighbour with a claim to a share.
- id: windfall_brings_a_claim
  system: diplomacy
  after: {any_of: [windfall], seasons: 1d4+1, chance: 7}
  once: true
  when: {year: {min: 3}}
  cast:
    faction: {kind: faction, other_than: [trigger.faction], stance: {min: -10, max: 2}, no_mark: [enemy, owed, ally, bought_off]}
    overseer: {office: overseer}
  numbers: {bars: 3d10+10}
  details: {metal: [silver, copper]}
  effects: [mark: {name: owed, on: faction}, urge: "2"]
  then: [{one_of: [bars_delivered, bars_fall_short, bars_refused, bars_cored_with_lead], decided: true, seasons: 1d6+4}]
