# A quarrel becomes a war. Many storylines lead here.
- id: war_declared_on_hold
  system: diplomacy
  interest: 4
  tags: [war]
  when: {year: {min: 7}, population: {min: 20}}
  keep: [faction]
  cast:
    faction: {kind: faction, no_mark: [enemy, creditor, ally]}
    overseer: {office: overseer}
  details:
    token: [a broken pick, a dead lamp, a sack of earth, a gravedigger's spade, a jar of smoke,
      a loaf baked with nails in it, a bell with its tongue cut out, a left boot full of ashes,
      an empty birdcage, a key sawn in half, a roll of clean bandage, a small blank headstone]
  effects:
    - unmark: {name: owed, on: faction}
    - unmark: {name: estranged, on: faction}
    - mark: {name: enemy, on: faction}
    - stance: {of: faction, by: -4}
    - fashion: war
  then:
    - {one_of: [host_comes_up_the_road, host_comes_with_baggage], seasons: 1d4, chance: 88}
    - {one_of: [war_mislaid], seasons: 2d6+20}

# The enemy's soldiers are seen on the road, and attack.
- id: host_comes_up_the_road
  system: diplomacy
  keep: [faction]
  cast:
    faction: {kind: faction, mark: [enemy]}
    watcher: {prefers: [lookout, herder, hunter]}
    foe: {kind: foe, new: true, of: faction, monster: [rush, shoot, fly, tunnel]}
  effects: [attack: {foe: foe}]

# The enemy comes equipped to stay.
- id: host_comes_with_baggage
  system: diplomacy
  weight: 12
  keep: [faction]
  cast:
    faction: {kind: faction, mark: [enemy]}
    watcher: {prefers: [lookout, herder, hunter]}
    foe: {kind: foe, new: true, of: faction, monster: [besiege]}
  effects: [attack: {foe: foe}]

# The hold has won, and asks for one small humiliating thing a year.
- id: peace_on_our_terms
  system: diplomacy
  interest: 3
  rest_years: 0
  after: {any_of: [battle_won, deed_siege, foe_barred], seasons: 1d3}
  tags: [treaty, peace, deed_treaty]
  cast:
    faction: {kind: faction, of: trigger.foe, mark: [enemy]}
    overseer: {office: overseer}
  details:
    chore: [sweep our doorstep, oil the hinges of our gate, polish our door knocker,
      weed the path to our gate, beat our doormat, scrape the moss off our gateposts,
      black our sentry's boots, clear the drain outside our gate, scour our porridge pot,
      whitewash the stones along our path, clean the lamp over our gate, scrub out the trough at our gate]
  effects: [unmark: {name: enemy, on: faction}, stance: {of: faction, by: 4}, goods: 2d6, morale: "1"]

# The hold has lost, and gives goods and a hostage.
- id: peace_with_a_hostage
  system: diplomacy
  interest: 3
  rest_years: 0
  after: {any_of: [battle_lost, siege_bought_off], seasons: 1d3}
  tags: [treaty, peace]
  topics: [captivity]
  cast:
    faction: {kind: faction, of: trigger.foe, mark: [enemy]}
    hostage: {prefers: [loyal, humble, travel, bold]}
  effects: [unmark: {name: enemy, on: faction}, stance: {of: faction, by: 4}, goods: -2d6, leave: hostage]
  then: [{one_of: [hostage_walks_home, gate_mortgaged], seasons: 4d8+8}]

# The hostage, long forgotten by the captors, comes home with their door key.
- id: hostage_walks_home
  system: diplomacy
  interest: 3
  weight: 30
  topics: [captivity]
  keep: [faction]
  cast:
    faction: {kind: faction, no_mark: [enemy]}
    hostage: {same_as: trigger.hostage, status: away}
  effects: [come_back: hostage, name: {of: hostage, as: [the Pledge, the Overdue, the Unclaimed]}, morale: "1"]

# A war that nothing else has ended is closed by an accident of paperwork.
- id: war_mislaid
  system: diplomacy
  tags: [peace]
  keep: [faction]
  cast: {faction: {kind: faction, mark: [enemy]}}
  effects: [unmark: {name: enemy, on: faction}, stance: {of: faction, by: 4}]

# An ally's new ruler keeps the old one's word, down to a private promise.
- id: heir_honours_the_word
  system: diplomacy
  after: {any_of: [leader_dies], seasons: 1d2, chance: 30}
  keep: [faction, heir]
  cast:
    faction: {kind: faction, mark: [ally], stance: {min: 6, max: 10}}
    former: {kind: foreigner, same_as: trigger.former, status: dead}
  details: {trifle: [a borrowed ladder, a pie dish, a bet on a goat race, a pair of dry socks]}
  effects: [stance: {of: faction, by: 2}, morale: "1"]

# An ally's new ruler holds that treaties die with those who made them.
- id: heir_buries_the_treaty
  system: diplomacy
  interest: 3
  after: {any_of: [leader_dies], seasons: 1d2+2, chance: 22}
  tags: [insult, treaty_broken]
  keep: [faction, heir]
  cast:
    faction: {kind: faction, mark: [ally], stance: {min: -10, max: 5}}
    former: {kind: foreigner, same_as: trigger.former, status: dead}
  effects: [unmark: {name: ally, on: faction}, stance: {of: faction, by: -5}]
  then: [{one_of: [war_declared_on_hold], seasons: 2d6, chance: 20}]
