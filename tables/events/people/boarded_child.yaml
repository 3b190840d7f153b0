# In a shortage a failing child is sent to a neighbour, who will keep the child until the board is paid.
- id: child_sent_to_be_fed
  system: diplomacy
  interest: 3
  once: true
  topics: [famine, child_peril]
  after: {any_of: [scarcity], chance: 17}
  when: {not_trigger: [besieged, rats_in_the_stores]}
  cast:
    overseer: {office: overseer}  # cast first, so that the penniless parent is someone else
    child: {age: child}
    parent: {parent_of: child, named: false, no_mark: [maimed]}
    faction: {kind: faction, people: [humans, shirelings, elves, fenwalkers, cairnfolk, kobolds, mothkin], no_mark: [enemy]}
  effects: [leave: child, morale: -1]
  then: [{one_of: [parent_digs_for_the_board], seasons: 1d6+14}]
# The bill grows by the quarter. The parent works a dead seam by night until it is overtaken.
- id: parent_digs_for_the_board
  system: dig
  interest: 3
  keep: [parent, faction]
  cast: {child: {same_as: trigger.child, status: away, age: any}}
  numbers: {yards: 4d10+60}
  effects: [name: {of: parent, as: [Nightshift, the Sleepless, Twoshifts]}]
  then: [{one_of: [boarded_child_fetched_home, boarded_child_left_in_peace], seasons: 1}]
# The child has another home by now, and is taken from it.
- id: boarded_child_fetched_home
  system: people
  interest: 3
  keep: [parent, faction, yards]
  cast: {child: {same_as: trigger.child, status: away, age: any}}
  effects: [come_back: child, tie: {kind: grudge, from: child, to: parent}, stance: {of: faction, by: -1}]
  then: [{one_of: [boarded_child_measures_the_heading], seasons: 2d6+26}]
# Grown, and sent to survey old workings, the child reads the quarters' bills on the wall.
- id: boarded_child_measures_the_heading
  system: dig
  interest: 4
  keep: [parent, child, faction, yards]
  cast: {child: {age: adult}}
  effects: [untie: {kind: grudge, from: child, to: parent}, morale: 1]
# The parent sees that the child is happy, pays, and goes home unseen.
- id: boarded_child_left_in_peace
  system: people
  interest: 3
  keep: [parent, faction, yards]
  cast: {child: {same_as: trigger.child, status: away, age: any}}
  effects: [stance: {of: faction, by: 2}]
  then: [{one_of: [boarded_child_finds_the_receipt], seasons: 2d6+26}]
# Grown, the child learns that somebody did come, and walks home in foreign clothes.
- id: boarded_child_finds_the_receipt
  system: culture
  interest: 4
  keep: [parent, faction, yards]
  cast: {child: {same_as: trigger.child, status: away}}
  effects: [{come_back: child, morale: 2}, fashion: foreign]
