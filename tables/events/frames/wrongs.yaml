# Founders who left home because a wrong was done to them, each with what came of it years later.

# An inquiry blames a dead shift for the fall that killed it, and their kin will not stay.
- id: left_with_the_tallies
  system: people
  arises: departure
  interest: 4
  tags: [disaster]
  topics: [burial_alive, grief]
  keep: [founder, faction]
  numbers: {killed: 1d6+6}
  effects: [{stance: {of: faction, by: -3}}, {goods: -1d4}]
  then: [{one_of: [dead_shift_is_cleared], seasons: 4d20+40}]

# The shift's request for new props is found, and the verdict is struck out.
- id: dead_shift_is_cleared
  system: diplomacy
  interest: 3
  tags: [deed_justice]
  topics: [burial_alive, grief]
  keep: [faction, killed]
  cast: {faction: {kind: faction, no_mark: [enemy]}}
  effects: [{stance: {of: faction, by: 3}}, {goods: 2d4}, {morale: 1}]

# The paupers' burial gallery is sold for its ore. The founders take their dead, and the unclaimed.
- id: left_with_the_bones
  system: people
  arises: departure
  interest: 4
  tags: [love]
  keep: [founder, faction]
  numbers: {unclaimed: 2d10+20}
  details:
    lode: [tin, copper, lead]
  effects: [{stance: {of: faction, by: -2}}, {resources: -1d4}]
  then: [{one_of: [unclaimed_bones_claimed], seasons: 4d20+36}]

# A woman who was abroad at the time finds her mother among the unclaimed.
- id: unclaimed_bones_claimed
  system: life
  interest: 3
  topics: [grief]
  keep: [faction, unclaimed]
  details:
    token: [a horn comb, a string of blue beads, a bent thimble]
  effects: [{morale: 2}]

# Stonecutters strike for water to lay the dust that kills them, and the last to hold out must go.
- id: left_over_the_dust
  system: people
  arises: departure
  interest: 4
  tags: [exile]
  keep: [founder, faction]
  numbers: {weeks: 2d6+12}
  effects: [{stance: {of: faction, by: -2}}, {goods: -1d4}, {gain: {dig: 1}}]
  then: [{one_of: [old_cutter_comes_to_show_us], seasons: 4d20+72}]

# The masters gave the water after all. One who broke the strike has lived to be old.
- id: old_cutter_comes_to_show_us
  system: life
  interest: 3
  keep: [faction]
  effects: [{morale: 2}, {stance: {of: faction, by: 2}}]

# The speech of the lower galleries is forbidden, and the founders will not give it up.
- id: left_for_the_old_speech
  system: people
  arises: departure
  interest: 4
  tags: [exile]
  keep: [founder, faction]
  effects: [{stance: {of: faction, by: -2}}, {gain: {lore: 1}}]
  then: [{one_of: [old_speech_sent_for], seasons: 4d20+64}]

# The schoolmistress who stamped it out is dying, and has lost every other language.
- id: old_speech_sent_for
  system: culture
  interest: 3
  keep: [faction]
  cast:
    faction: {kind: faction, no_mark: [enemy]}
    speaker: {founder: true}
  details:
    wish: [the door left ajar, her feet covered, the lamp moved out of her eyes]
  effects: [{stance: {of: faction, by: 3}}, {morale: 1}]

# An outpost holds out through a war, and is signed away at the peace with its graves.
- id: left_by_the_treaty
  system: people
  arises: departure
  interest: 4
  tags: [war]
  keep: [founder, faction]
  numbers: {graves: 3d10+20}
  details:
    outpost: [Cold Ladder, Kettle Gap, Widow's Shelf]
  effects: [{stance: {of: faction, by: -3}}, {gain: {might: 1}}]
  then: [{one_of: [old_enemy_kept_the_graves], seasons: 4d20+52}]

# A sergeant of the other side has tended the graves, and asks for the names.
- id: old_enemy_kept_the_graves
  system: life
  interest: 3
  keep: [faction, graves, outpost]
  effects: [{morale: 2}]

# The founder buries a brother who was justly hanged, and whom the law denied a grave.
- id: left_for_a_traitors_grave
  system: people
  arises: departure
  interest: 4
  tags: [exile]
  topics: [murder, grief]
  keep: [founder, faction]
  effects: [{stance: {of: faction, by: -3}}]
  then: [{one_of: [judge_begs_a_grave], seasons: 3d20+40}]

# The judge's own son dies under the same law, and the judge brings him here.
- id: judge_begs_a_grave
  system: people
  interest: 3
  topics: [murder, grief]
  keep: [faction]
  cast:
    founder: {same_as: trigger.founder, status: any}
  effects: [{stance: {of: faction, by: -1}}, {morale: 1}]

# Those who live through the fever house are not let back in.
- id: left_from_the_fever_house
  system: people
  arises: departure
  interest: 4
  tags: [exile]
  topics: [plague]
  keep: [founder, faction]
  effects: [{stance: {of: faction, by: -2}}, {gain: {healing: 1}}]
  then: [{one_of: [outcasts_asked_to_nurse], seasons: 2d20+32}]

# The fever returns to the mother hold, and only those who have had it can nurse it.
- id: outcasts_asked_to_nurse
  system: diplomacy
  interest: 3
  topics: [plague]
  keep: [faction]
  cast:
    faction: {kind: faction, no_mark: [enemy]}
    nurse: {founder: true}
  effects: [{stance: {of: faction, by: 5}}, {morale: 1}]
