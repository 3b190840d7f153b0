# After a battle with a neighbour, a dwarf who killed one of its soldiers buries them all properly.
- id: enemy_dead_given_graves
  system: dig
  interest: 3
  once: true
  after: {any_of: [battle_won], chance: 66}
  when: {trigger: [sent]}
  keep: [faction]
  cast: {sexton: {named: false, prefers: [mason, miner, pious, gloomy]}}
  details: {token: [wooden whistle, horn spoon, darned mitten, broken comb, tin thimble, clay marble, knitted mouse]}
  then: [{one_of: [enemy_kin_finds_the_grave], seasons: 1d6+6}]
# In peacetime someone comes for that soldier, and thanks the killer, who says nothing.
- id: enemy_kin_finds_the_grave
  system: diplomacy
  interest: 3
  topics: [grief]
  keep: [sexton, faction, token]
  cast:
    faction: {kind: faction, no_mark: [enemy]}
    visitor: {kind: foreigner, new: true, of: faction, title: pedlar, age: young}
  effects: [stance: {of: faction, by: 1}]
  then: [{one_of: [sexton_owns_to_the_killing, visitor_knew_all_along], seasons: 2d4+14}]
# After years of friendship the killer tells, and loses the friend.
- id: sexton_owns_to_the_killing
  system: people
  interest: 3
  weight: 13
  topics: [grief]
  keep: [sexton, faction, visitor, token]
  cast: {faction: {kind: faction, no_mark: [enemy]}}
  then: [{one_of: [visitor_speaks_against_war], seasons: 2d6+8}]
# When there is talk of marching again, the one with the best cause for it speaks against it.
- id: visitor_speaks_against_war
  system: diplomacy
  interest: 4
  tags: [deed_treaty]
  keep: [sexton, faction, visitor, token]
  cast: {faction: {kind: faction, no_mark: [enemy]}}
  effects: [morale: 1, stance: {of: faction, by: 5}, name: {of: sexton, as: [the Sexton, the Gravecutter]}]
# The killer never tells. The visitor's last letter shows that there was no need.
- id: visitor_knew_all_along
  system: people
  interest: 4
  topics: [grief, plague]
  keep: [sexton, faction, visitor, token]
  cast: {faction: {kind: faction, no_mark: [enemy]}}
  effects: [die: visitor, stance: {of: faction, by: 3}, name: {of: sexton, as: [the Forgiven, the Sexton]}]
