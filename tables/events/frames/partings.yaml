# Founders who left home out of fondness or by mishap, each with what came of it years later.

# Hauliers steal the pit ponies that a new engine has made useless.
- id: left_with_the_ponies
  system: people
  arises: departure
  interest: 4
  tags: [love]
  keep: [founder, faction]
  numbers: {ponies: 2d6+10}
  details:
    pony: [Button, Duchess, Clinker, Mrs Pudding]
  effects: [{stance: {of: faction, by: -1}}, {morale: 1}]
  then: [{one_of: [last_pit_pony_dies], seasons: 2d12+36}]

# The last of them, who has always kept her old hours, misses a shift.
- id: last_pit_pony_dies
  system: life
  interest: 3
  keep: [faction, ponies, pony]
  effects: [{morale: 1}]

# A whole stair of neighbours moves so that one child can breathe.
- id: left_for_a_childs_breath
  system: people
  arises: departure
  interest: 4
  tags: [love]
  topics: [child_peril]
  keep: [founder, faction]
  cast:
    child: {age: child}
  effects: [{gain: {vent: 1}}, {morale: 1}]
  then: [{one_of: [reason_for_leaving_resigns], seasons: 2d12+80}]

# The child, grown, asks to be let off being worth it.
- id: reason_for_leaving_resigns
  system: people
  interest: 3
  keep: [faction, child]
  cast: {child: {no_mark: [hero, disgraced]}}
  effects: [{morale: 2}]

# The founder and a sister each run away so that the other shall have the house.
- id: left_the_house_to_a_sister
  system: people
  arises: departure
  interest: 4
  tags: [love]
  keep: [founder, faction]
  effects: [{goods: -1d4}, {stance: {of: faction, by: 1}}]
  then: [{one_of: [housekeeper_owns_up], seasons: 2d12+28}]

# The sister left the same night, and the housekeeper has been answering the letters of both.
- id: housekeeper_owns_up
  system: life
  interest: 3
  keep: [founder, faction]
  cast: {founder: {no_mark: [withdrawn]}}
  effects: [{goods: 1d6+2}, {morale: 1}]

# The founder carves a great lord as he really looks.
- id: left_for_a_likeness
  system: people
  arises: departure
  interest: 4
  tags: [exile]
  keep: [founder, faction]
  details:
    feature: [one ear lower than the other, a chin like a dropped pudding, the look of having lost a glove]
  effects: [{stance: {of: faction, by: -2}}, {gain: {cheer: 1}}]
  then: [{one_of: [widow_wants_the_likeness], seasons: 4d20+48}]

# His widow has forty noble statues, and none that she recognises.
- id: widow_wants_the_likeness
  system: culture
  interest: 3
  keep: [faction, feature]
  cast:
    founder: {same_as: trigger.founder, status: any}
  effects: [{goods: 1d6+3}, {stance: {of: faction, by: 3}}]

# The founder fills a blank on the official map with a hold, and must go and make it true.
- id: left_to_match_the_map
  system: people
  arises: departure
  interest: 4
  tags: [ambition]
  keep: [founder, faction]
  details:
    blemish: [a blot, a squashed gnat, a spot of gravy]
  effects: [{urge: 2}, {resources: -1d4}]
  then: [{one_of: [map_is_checked], seasons: 4d20+48}]

# A new survey finds that the hold is the only thing on the map in its right place.
- id: map_is_checked
  system: diplomacy
  interest: 3
  keep: [faction, blemish]
  cast:
    faction: {kind: faction, no_mark: [enemy]}
    founder: {same_as: trigger.founder, status: any}
  effects: [{stance: {of: faction, by: 2}}, {gain: {trade: 1}}]

# The founder's party walks into the wrong banquet, is given a charter, and does not like to say.
- id: left_out_of_politeness
  system: people
  arises: departure
  interest: 4
  tags: [charter]
  keep: [founder, faction]
  details:
    meeting: [a lecture on drains, a whist drive, a glee club]
  effects: [{goods: 1d6+2}, {stance: {of: faction, by: 2}}]
  then: [{one_of: [proper_founders_call], seasons: 4d20+48}]

# Those who were meant to go had been hiding in the next room.
- id: proper_founders_call
  system: life
  interest: 3
  keep: [faction, meeting]
  effects: [{morale: 2}, {goods: 1d4}]
