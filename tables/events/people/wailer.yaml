# A neighbour hears of a death and sends a professional wailer, who must go on until the family
# says that it is enough.
- id: wailer_sent_as_a_courtesy
  system: diplomacy
  once: true
  interest: 3
  after: {any_of: [deaths], seasons: 1d2, chance: 1}
  when: {year: {min: 6}, not_trigger: [lender_found_too_late, herald_paints_the_dead_alone]}
  cast:
    lost: {same_as: trigger.victim, status: dead, no_mark: [remembered]}
    mourner: {kin_of: lost, no_mark: [bereaved], prefers: [proud, stubborn, shy]}
    faction: {kind: faction, stance: {min: 0, max: 10}, no_mark: [enemy]}
    wailer: {kind: foreigner, new: true, of: faction, title: wailer}
  details: {sound: [a saw in wet wood, a gale in a chimney, a goat down a well, a cart with a dry axle, a kettle the size of a house, cats in a cistern]}
  effects: [{mark: {name: remembered, on: lost}}, {mark: {name: bereaved, on: mourner}}]
  then: [{one_of: [wailer_gives_cover], seasons: 1}]
  topics: [grief]
# The mourner has not said so, because under that noise nobody can hear a dwarf cry.
- id: wailer_gives_cover
  system: diplomacy
  interest: 3
  keep: [mourner, faction, wailer, sound]
  cast: {lost: {same_as: trigger.lost, status: dead}}
  numbers: {days: 4d10+50}
  effects: [{unmark: {name: bereaved, on: mourner}}, {stance: {of: faction, by: 1}}]
  then: [{one_of: [wailer_comes_for_silence], seasons: 4d6+16, chance: 75}]
  topics: [grief]
# The wailer has a loss at home, and no noise left that means anything. The mourner repays the call.
- id: wailer_comes_for_silence
  system: diplomacy
  interest: 3
  keep: [mourner, faction, wailer]
  cast: {faction: {kind: faction, no_mark: [enemy]}}
  details: {kin: [son, daughter, brother, sister, mother, oldest friend]}
  effects: [stance: {of: faction, by: 1}]
  topics: [grief]
