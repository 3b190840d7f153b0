# What brings a foe to the hold. The fight itself is in rules.yaml.
# A chance raid leaves the hold `wary` for some years, which keeps raids apart.

# Raiders find the hold by the smoke of its flues.
- id: raid_smoke_seen
  system: fights
  arises: chance
  weight: 8
  tags: [raid, chance_raid]
  when: {year: {min: 2}, no_mark: [wary]}
  cast: {spotter: {prefers: [lookout, hunter, herder]}, foe: {kind: foe, new: true, monster: [raider]}}
  effects: [mark: {name: wary}, attack: {}]
# Someone gathering outside is chased home.
- id: raid_chased_home
  system: fights
  arises: chance
  weight: 8
  tags: [raid, chance_raid]
  when: {year: {min: 2}, no_mark: [wary]}
  cast: {runner: {prefers: [hunter, herder, farmer, porter]}, foe: {kind: foe, new: true, monster: [rush, shoot, fly]}}
  details: {load: [kindling, wild onions, snared hares, goat dung, washing]}
  effects: [mark: {name: wary}, attack: {}]
# In a lean season a beast goes from the rubbish heap to the place it comes from.
- id: raid_midden_raided
  system: fights
  arises: chance
  weight: 8
  tags: [raid, chance_raid]
  when: {year: {min: 2}, no_mark: [wary]}
  cast: {feeder: {prefers: [cook, idle, kind, baker]}, foe: {kind: foe, new: true, monster: [beast]}}
  effects: [mark: {name: wary}, attack: {}]
# A foe comes on a feast night, and only the dwarf sent out in disgrace sees it.
- id: raid_feast_night
  system: fights
  arises: chance
  weight: 6
  tags: [raid, chance_raid]
  when: {year: {min: 5}, no_mark: [wary]}
  cast: {sentry: {prefers: [gloomy, hot_tempered, honest]}, foe: {kind: foe, new: true, monster: [rush, shoot, fly, besiege]}}
  details: {offence: [singing flat, an opinion about the gravy, correcting a toast, cheating at knucklebones]}
  effects: [mark: {name: wary}, attack: {}]
# Raiders with a bad map want another hold, and decide that this one will do.
- id: raid_wrong_hold
  system: fights
  arises: chance
  weight: 4
  once: true
  tags: [raid, chance_raid]
  when: {year: {min: 4}, no_mark: [wary]}
  cast: {doorkeeper: {prefers: [honest, proud, scribe]}, foe: {kind: foe, new: true, monster: [goblin, brigand, orc, deserter, hobgoblin]}}
  effects: [mark: {name: wary}, attack: {}]
# Something comes out of a crack that was stuffed with sacking to stop a draught.
- id: raid_through_crack
  system: fights
  arises: chance
  weight: 8
  tags: [raid, chance_raid]
  when: {depth: {min: 4}, no_mark: [wary]}
  cast:
    place: {kind: place, depth: {min: 3}}
    patcher: {prefers: [mason, miner, idle]}
    foe: {kind: foe, new: true}
  effects: [mark: {name: wary}, attack: {at: place}]
# A builder helps the hold to ready-dressed stone from a mound, and its tenants come for it.
- id: raid_barrow_robbed
  system: fights
  arises: chance
  weight: 3
  once: true
  tags: [raid, chance_raid]
  topics: [undead]
  when: {year: {min: 8}, no_mark: [wary]}
  cast: {builder: {prefers: [mason, greedy, idle]}, foe: {kind: foe, new: true, monster: [barrow_knight, bog_walker, skeleton]}}
  effects: [mark: {name: wary}, resources: 1d4+1, attack: {}]
# A captain of raiders has walked through the hold as a beggar, and comes back in company.
- id: raid_beggar_returns
  system: fights
  arises: chance
  weight: 4
  once: true
  tags: [raid, chance_raid]
  when: {year: {min: 12}, no_mark: [wary]}
  cast: {host: {prefers: [kind, generous, vain]}, foe: {kind: foe, new: true, monster: [brigand, deserter, sellsword, claim_jumper, hobgoblin]}}
  effects: [mark: {name: wary}, attack: {}]
# Good fortune is boasted of at an inn.
- id: raid_loose_tongue
  system: fights
  tags: [raid]
  after: {any_of: [windfall], seasons: 1d4+1, chance: 15}
  cast: {boaster: {prefers: [vain, merry, proud, trader]}, foe: {kind: foe, new: true, monster: [raider, old_dragon]}}
  effects: [attack: {}]
# Raiders hear that the hold is in trouble.
- id: raid_on_the_stricken
  system: fights
  tags: [raid]
  after: {any_of: [disaster, sickness], seasons: 1d3, chance: 7}
  when: {not_trigger: [attack], year: {min: 6}}
  cast: {foe: {kind: foe, new: true, monster: [raider]}}
  effects: [attack: {}]
# A relic is shown to all comers, and thieves come.
- id: raid_for_relic
  system: fights
  tags: [raid]
  after: {any_of: [relic_made, relic_found], seasons: 2d6, chance: 8}
  cast:
    relic: {kind: relic, same_as: trigger.relic}
    foe: {kind: foe, new: true, monster: [latchling, false_pedlar]}
  effects: [attack: {}]
# Years after a raid, the hold drops its guard.
- id: watch_grows_slack
  system: fights
  interest: 0
  rest_years: 0
  after: {any_of: [chance_raid], seasons: 4d10+48}
  effects: [unmark: {name: wary}]
