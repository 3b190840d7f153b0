# A hungry parent sends a child to neighbours, and is cold at the parting so that the child will go.
- id: child_sent_where_there_is_bread
  system: life
  interest: 3
  after: {any_of: [scarcity], chance: 14}
  once: true
  topics: [famine, child_peril]
  when: {not_trigger: [besieged, rats_in_the_stores]}
  cast:
    child: {age: child}
    parent: {parent_of: child}
    faction: {kind: faction, people: [humans, shirelings, elves], stance: {min: -2}, no_mark: [enemy]}
  details: {host: [a miller, a beekeeper, a ferry keeper, a cheesemaker, an innkeeper, a fruit grower]}
  effects: [leave: child]
  then: [{one_of: [child_comes_home_with_crusts, parent_looks_over_the_hedge], seasons: 1d2+3}]
# The child believed it, and has saved bread all year to pay for a place at home.
- id: child_comes_home_with_crusts
  system: life
  interest: 3
  topics: [famine, child_peril]
  keep: [parent, faction, host]
  cast: {child: {same_as: trigger.child, status: away, age: any}}
  effects: [come_back: child, morale: 1, stance: {of: faction, by: 1}]
# The parent goes to fetch the child, sees how well it is there, and comes home alone.
- id: parent_looks_over_the_hedge
  system: life
  interest: 3
  topics: [famine]
  keep: [parent, faction, host]
  cast: {child: {same_as: trigger.child, status: away, age: any}}
  effects: [stance: {of: faction, by: 1}]
  then: [{one_of: [grown_child_asks_why_nobody_came], seasons: 2d4+48}]
# The child, grown, comes to ask why nobody came, and the parent can describe the day.
- id: grown_child_asks_why_nobody_came
  system: life
  interest: 3
  topics: [famine]
  keep: [parent, faction]
  cast: {child: {same_as: trigger.child, status: away, age: any}}
  details: {sight: [a red cap, one boot, a paper crown, a coat too long in the arms, a chain of daisies, a bandage on one knee]}
  effects: [come_back: child, morale: 1]
