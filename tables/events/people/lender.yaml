# With money in every pocket, nobody needs to borrow from the old dwarf who owns the only one.
- id: nobody_needs_to_borrow
  system: people
  interest: 3
  once: true
  topics: [grief]
  after: {any_of: [windfall], seasons: 1d3, chance: 11}
  when: {year: {min: 8}}
  cast:
    lender: {age: elder, married: false, no_office: true, prefers: [shy, generous, humble]}
    neighbour: {unrelated_to: lender, prefers: [kind, curious, sly]}
  details: {thing: [stepladder, preserving pan, flat iron, tin bath, pepper mill, pair of shears, warming pan, wheelbarrow]}
  then: [{one_of: [lender_found_too_late, hold_breaks_its_new_things], seasons: 1d3+1}]
# Nobody has had a reason to knock.
- id: lender_found_too_late
  system: people
  interest: 3
  topics: [grief]
  keep: [neighbour, thing]
  cast: {victim: {same_as: trigger.lender, married: false}}
  numbers: {days: 1d6+4}
  effects: [mark: {name: remembered, on: victim}, die: victim, morale: -1]
  then: [{one_of: [borrowing_made_a_duty], seasons: 1d3}]
# The thing is sent round the hold, so that every door is knocked at.
- id: borrowing_made_a_duty
  system: people
  interest: 3
  keep: [neighbour, thing]
  cast:
    lost: {same_as: trigger.victim, status: dead}
    saved: {unrelated_to: neighbour, married: false, prefers: [gloomy, shy, quiet]}
  effects: [morale: 1, tie: {kind: friend, from: saved, to: neighbour, mutual: true}]
# A neighbour sees what has happened, and the hold's new things begin to meet with accidents.
- id: hold_breaks_its_new_things
  system: people
  interest: 3
  keep: [lender, neighbour, thing]
  effects: [goods: -1d4, tie: {kind: friend, from: lender, to: neighbour, mutual: true}]
