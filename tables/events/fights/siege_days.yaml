# Other middles for a siege, in place of `siege_tightens`. Files are read in order of name, so
# these are tried first, and the mark `encamped` then keeps out any other.
# Each schedules the siege's ending itself, so that the ending never waits on one dwarf's story.

# A dwarf on watch at an air hole falls into talk with the enemy sentry on the other side.
- id: sentries_talk_through_the_wall
  system: fights
  interest: 3
  tags: [besieged]
  once: true
  after: {any_of: [siege], seasons: 1, chance: 6}
  keep: [foe]
  cast:
    foe: {kind: foe, monster: [raider, soldier], no_mark: [encamped]}
    sender: {kind: faction, of: foe, optional: true}
    listener: {prefers: [soldier, curious, gloomy, honest]}
  details: {subject: [chilblains, the right way to cook onions, beekeeping, the price of boots, fishing, toothache]}
  effects: [goods: -1d4, mark: {name: encamped, on: foe}]
  then:
    - {one_of: [sentries_told_to_spy]}
    - {one_of: [siege_sally, siege_undermined, siege_relieved, siege_bought_off, siege_hunger, siege_stormed], seasons: 1, decided: true}
# Each is ordered to pump the other, and they settle together what to report.
- id: sentries_told_to_spy
  system: fights
  interest: 3
  keep: [foe, listener, subject]
  then: [{one_of: [old_sentry_comes_to_call], seasons: 3d6+12}]
# Years later the sentry visits, and they can only talk with the wall between them.
- id: old_sentry_comes_to_call
  system: fights
  interest: 3
  keep: [listener, subject]
  cast: {foe: {kind: foe, same_as: trigger.foe}}
  effects: [morale: 1]

# The oil runs low, and light is rationed. One dwarf never draws the ration.
- id: siege_light_is_rationed
  system: fights
  interest: 3
  tags: [besieged]
  once: true
  after: {any_of: [siege], seasons: 1, chance: 9}
  keep: [foe]
  cast:
    foe: {kind: foe, no_mark: [encamped]}
    sender: {kind: faction, of: foe, optional: true}
    saver: {prefers: [greedy, harsh, stubborn, cautious]}
    elder: {age: elder, unrelated_to: saver}
  details: {sight: [the pattern on a plate, their own hands, a picture of a cow, each other, a brass doorknob, old letters]}
  effects: [goods: -1d4, mark: {name: encamped, on: foe}]
  then:
    - {one_of: [saved_light_spent_on_a_deathbed]}
    - {one_of: [siege_sally, siege_undermined, siege_relieved, siege_bought_off, siege_hunger, siege_stormed], seasons: 1, decided: true}
# It is all spent in one night, so that an elder need not die in the dark.
- id: saved_light_spent_on_a_deathbed
  system: fights
  interest: 3
  topics: [grief]
  keep: [saver]
  cast: {victim: {same_as: trigger.elder, age: any}}
  effects: [die: victim, morale: 1]

# A dwarf who can bear no more is found at night, lifting the bar of the gate.
- id: hand_found_on_the_bar
  system: fights
  interest: 3
  tags: [besieged]
  once: true
  after: {any_of: [siege], seasons: 1, chance: 10}
  when: {population: {min: 20}}
  keep: [foe]
  cast:
    foe: {kind: foe, monster: [speaks], no_mark: [encamped]}
    sender: {kind: faction, of: foe, optional: true}
    waverer: {prefers: [gloomy, dreamy, travel, herder, hunter]}
    finder: {unrelated_to: waverer, prefers: [soldier, patient, honest]}
  details: {longing: [the sky, a cloud, the stars, something a long way off, the weather, a bird]}
  effects: [goods: -1d4, mark: {name: encamped, on: foe}]
  then:
    - {one_of: [finder_sits_up_by_the_bar, others_ask_to_be_locked_up]}
    - {one_of: [siege_sally, siege_undermined, siege_relieved, siege_bought_off, siege_hunger, siege_stormed], seasons: 1, decided: true}
# The finder reports nothing, and sits there with the waverer every night.
- id: finder_sits_up_by_the_bar
  system: fights
  interest: 3
  keep: [waverer, finder]
  effects: [tie: {kind: friend, from: waverer, to: finder, mutual: true}]
  then: [{one_of: [waverer_praised_for_the_vigil], seasons: 2d6+10}]
# The waverer is held up as an example for those nights, and tells the truth.
- id: waverer_praised_for_the_vigil
  system: fights
  interest: 3
  keep: [waverer, finder]
  effects: [morale: 1]
# The waverer is locked up at night, and is not alone for long.
- id: others_ask_to_be_locked_up
  system: fights
  interest: 3
  topics: [captivity]
  keep: [waverer, finder]
  numbers: {others: 1d6+4}
  effects: [morale: 1]

# The besiegers start a tunnel, so badly that a miner cannot bear to listen.
- id: besiegers_dig_badly
  system: fights
  interest: 3
  tags: [besieged]
  once: true
  after: {any_of: [siege], seasons: 1, chance: 10}
  keep: [foe]
  cast:
    foe: {kind: foe, monster: [raider, soldier], no_mark: [encamped]}
    sender: {kind: faction, of: foe, optional: true}
    miner: {named: false, prefers: [miner, mason, proud]}
  details: {fault: [setting their props upside down, using green timber, digging under a loose slab, propping only every tenth yard, cutting the roof flat, piling their spoil against the props]}
  effects: [goods: -1d4, mark: {name: encamped, on: foe}]
  then:
    - {one_of: [enemy_tunnel_corrected, enemy_diggers_dug_out]}
    - {one_of: [siege_sally, siege_undermined, siege_relieved, siege_bought_off, siege_hunger, siege_stormed], seasons: 1, decided: true}
# The miner breaks in by night to make it safe, and gives it a slight bend.
- id: enemy_tunnel_corrected
  system: fights
  interest: 3
  keep: [miner]
  details: {outlet: [their own latrine, their own cookhouse, their captain's tent, their own rubbish pit, their own woodpile, the middle of their own camp]}
  effects: [morale: 1, name: {of: miner, as: [the Helpful, Left-a-Bit]}]
# It falls in, and the hold digs its enemies out.
- id: enemy_diggers_dug_out
  system: fights
  interest: 3
  topics: [burial_alive]
  keep: [miner]
  effects: [morale: 1, resources: -1d4]
