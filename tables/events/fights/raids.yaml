# What brings a foe to the hold. The fight itself is in rules.yaml.

# Raiders find the hold by the smoke of its flues.
- id: raid_smoke_seen
  system: fights
  arises: chance
  weight: 7
  tags: [raid]
  when: {year: {min: 2}}
  cast: {spotter: {prefers: [lookout, hunter, herder]}, foe: {kind: foe, new: true, monster: [raider]}}
  effects: [attack: {}]
# Someone gathering outside is chased home.
- id: raid_chased_home
  system: fights
  arises: chance
  weight: 8
  tags: [raid]
  when: {year: {min: 2}}
  cast: {runner: {prefers: [hunter, herder, farmer, porter]}, foe: {kind: foe, new: true, monster: [rush, shoot, fly]}}
  details: {load: [kindling, wild onions, snared hares, goat dung, washing]}
  effects: [attack: {}]
# In a lean season a beast goes from the rubbish heap to the place it comes from.
- id: raid_midden_raided
  system: fights
  arises: chance
  weight: 7
  tags: [raid]
  when: {year: {min: 2}}
  cast: {feeder: {prefers: [cook, idle, kind, baker]}, foe: {kind: foe, new: true, monster: [beast]}}
  effects: [attack: {}]
# A foe comes on a feast night, and only the dwarf sent out in disgrace sees it.
- id: raid_feast_night
  system: fights
  arises: chance
  weight: 6
  tags: [raid]
  when: {year: {min: 5}}
  cast: {sentry: {prefers: [gloomy, hot_tempered, honest]}, foe: {kind: foe, new: true, monster: [rush, shoot, fly, besiege]}}
  details: {offence: [singing flat, an opinion about the gravy, correcting a toast, a quarrel over knucklebones]}
  effects: [attack: {}]
# Raiders with a bad map want another hold, and decide that this one will do.
- id: raid_wrong_hold
  system: fights
  arises: chance
  weight: 3
  once: true
  tags: [raid]
  when: {year: {min: 4}}
  cast: {doorkeeper: {prefers: [honest, proud, scribe]}, foe: {kind: foe, new: true, monster: [goblin, brigand, orc, deserter, hobgoblin]}}
  effects: [attack: {}]
# Something comes out of a crack that was stuffed with sacking to stop a draught.
- id: raid_through_crack
  system: fights
  arises: chance
  weight: 4
  tags: [raid]
  when: {depth: {min: 4}}
  cast:
    place: {kind: place, depth: {min: 3}}
    patcher: {prefers: [mason, miner, idle]}
    foe: {kind: foe, new: true}
  effects: [attack: {at: place}]
# A builder helps the hold to ready-dressed stone from a mound, and its tenants come for it.
- id: raid_barrow_robbed
  system: fights
  arises: chance
  weight: 4
  once: true
  tags: [raid]
  topics: [undead]
  when: {year: {min: 8}}
  cast: {builder: {prefers: [mason, greedy, idle]}, foe: {kind: foe, new: true, monster: [barrow_knight, bog_walker, skeleton]}}
  effects: [resources: 1d4+1, attack: {}]
# A captain of raiders has walked through the hold as a beggar, and comes back in company.
- id: raid_beggar_returns
  system: fights
  arises: chance
  weight: 3
  once: true
  tags: [raid]
  when: {year: {min: 12}}
  cast: {host: {prefers: [kind, generous, vain]}, foe: {kind: foe, new: true, monster: [brigand, deserter, sellsword, claim_jumper, hobgoblin]}}
  effects: [attack: {}]
# Something walks round the hill each night, in a smaller ring.
- id: raid_tracks_circle
  system: fights
  arises: chance
  weight: 6
  tags: [raid]
  when: {year: {min: 4}}
  cast: {tracker: {prefers: [hunter, lookout, herder]}, foe: {kind: foe, new: true, monster: [prowler, undead]}}
  effects: [attack: {}]
# The last of a burnt farm walks out of the way to warn the hold.
- id: raid_farms_burnt
  system: fights
  arises: chance
  weight: 8
  tags: [raid]
  when: {year: {min: 6}}
  cast: {doorkeeper: {prefers: [kind, healer, lookout]}, foe: {kind: foe, new: true, monster: [raider]}}
  effects: [attack: {}]
# An unfriendly neighbour sends soldiers without declaring anything.
- id: raid_over_the_border
  system: fights
  arises: chance
  weight: 9
  tags: [raid]
  when: {year: {min: 10}}
  cast:
    faction: {kind: faction, stance: {max: -2}, no_mark: [ally, enemy]}
    spotter: {prefers: [lookout, herder, trader]}
    foe: {kind: foe, new: true, of: faction}
  effects: [stance: {of: faction, by: -2}, attack: {}]
# The small life of the deep comes up the stairs, running from something.
- id: raid_deep_things_flee
  topics: [vermin]
  system: fights
  arises: chance
  weight: 12
  rest_years: 40
  tags: [raid]
  when: {depth: {min: 8}}
  cast:
    place: {kind: place, depth: {min: 8}}
    watcher: {prefers: [miner, lampwright, cautious]}
    foe: {kind: foe, new: true}
  effects: [attack: {at: place}]
# A great flying beast studies a grown hold for days before it comes down.
- id: raid_shadow_overhead
  system: fights
  arises: chance
  weight: 5
  once: true
  tags: [raid]
  when: {population: {min: 70}}
  cast: {spotter: {prefers: [lookout, herder, hunter]}, foe: {kind: foe, new: true, monster: [fire_drake, old_dragon]}}
  effects: [attack: {}]
# Good fortune is boasted of at an inn.
- id: raid_loose_tongue
  system: fights
  tags: [raid]
  after: {any_of: [windfall], seasons: 1d4+1, chance: 6}
  cast: {boaster: {prefers: [vain, merry, proud, trader]}, foe: {kind: foe, new: true, monster: [raider, old_dragon]}}
  effects: [attack: {}]
# Raiders hear that the hold is in trouble.
- id: raid_on_the_stricken
  system: fights
  tags: [raid]
  after: {any_of: [disaster, sickness], seasons: 1d3, chance: 4}
  when: {not_trigger: [attack], year: {min: 6}}
  cast: {foe: {kind: foe, new: true, monster: [raider]}}
  effects: [attack: {}]
# A relic is shown to all comers, and thieves come.
- id: raid_for_relic
  system: fights
  tags: [raid]
  after: {any_of: [relic_made, relic_found], seasons: 2d6, chance: 4}
  cast:
    relic: {kind: relic, same_as: trigger.relic}
    foe: {kind: foe, new: true, monster: [latchling, false_pedlar]}
  effects: [attack: {}]
