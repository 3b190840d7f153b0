# One dwarf ran from the fight, remarkably fast.
- id: coward_ran
  system: fights
  tags: [scandal]
  after: {any_of: [battle_won], chance: 3}
  when: {population: {min: 14}}
  cast: {culprit: {prefers: [cautious, shy, vain], no_mark: [hero], other_than: [trigger.hero]}}
  effects: [mark: {name: disgraced, on: culprit}, name: {of: culprit, as: [the Hare, Lightfoot, the Early]}]
  then: [{one_of: [coward_runs_again, coward_stands_still], seasons: 3d6}]
# The coward draws a beast away from a work party by outrunning it.
- id: coward_runs_again
  system: fights
  interest: 3
  weight: 15
  tags: [heroic, deed_monster]
  cast: {hero: {same_as: trigger.culprit, no_mark: [maimed, withdrawn]}}
  numbers: {saved: 1d4+3}
  effects: [unmark: {name: disgraced, on: hero}, mark: {name: hero, on: hero}, morale: 1]
# The coward holds up a failing prop until everyone else is out.
- id: coward_stands_still
  system: fights
  interest: 3
  tags: [deed_sacrifice]
  topics: [burial_alive]
  cast: {victim: {same_as: trigger.culprit, no_mark: [maimed, withdrawn]}}
  numbers: {saved: 1d4+3}
  effects: [unmark: {name: disgraced, on: victim}, name: {of: victim, as: [the Steadfast, the Pillar]}, die: victim]

# The hero of a battle is given a name for never stepping back.
- id: hero_given_name
  system: fights
  after: {any_of: [battle_won], seasons: 1, chance: 4}
  when: {trigger: [heroic]}
  keep: [hero]
  cast: {hero: {named: false}}
  effects: [name: {of: hero, as: [the Unbudging, the Rooted, Standfast, the Immovable]}]
  then: [{one_of: [hero_admits_boot], seasons: 2d6, chance: 85}]
# The hero tells one friend the truth: a boot was caught in a crack.
- id: hero_admits_boot
  system: fights
  interest: 3
  keep: [hero]
  cast: {friend: {prefers: [tanner, healer, kind]}}
  effects: [tie: {kind: friend, from: hero, to: friend, mutual: true}]
  then: [{one_of: [hero_shows_boot, hero_dies_of_name], seasons: 2d4}]
# The hero tells the whole hold, and others own up in turn.
- id: hero_shows_boot
  system: fights
  interest: 3
  weight: 14
  keep: [hero, friend]
  effects: [morale: 1, name: {of: hero, as: [Stuckfoot, One-Boot]}]
# The hero stands in front of a runaway ore cart, because everyone is looking.
- id: hero_dies_of_name
  system: fights
  interest: 3
  keep: [friend]
  cast: {victim: {same_as: trigger.hero, no_mark: [withdrawn]}}
  effects: [die: victim, morale: -1, mark: {name: bereaved, on: friend}]
