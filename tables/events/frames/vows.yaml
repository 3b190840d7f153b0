# Founders who left home under a vow, a debt or a guilt, each with what came of it years later.

# The founders swear to the wrong dwarf as a thief, and vow him a tenth of whatever they dig.
- id: left_for_false_witness
  system: people
  arises: departure
  interest: 4
  tags: [debt]
  topics: [captivity]
  keep: [founder, faction]
  numbers: {served: 1d6+6}
  details:
    wronged: [lamplighter, chimney sweep, water carrier]
  effects: [{goods: -1d4}, {urge: 2}]
  then: [{one_of: [wronged_dwarf_ends_the_tithe], seasons: 3d20+40}]

# He has never answered. He comes to stop the payments, and does not forgive.
- id: wronged_dwarf_ends_the_tithe
  system: people
  interest: 3
  topics: [captivity]
  keep: [faction, served, wronged]
  effects: [{gain: {goods: 1}}, {morale: -1}]

# Bond servants are let out to earn their price, each leaving someone behind as a pledge.
- id: left_kin_in_pledge
  system: people
  arises: departure
  interest: 4
  tags: [debt]
  topics: [captivity]
  keep: [founder, faction]
  details:
    works: [salt works, slate quarry, dye works]
  effects: [{goods: -1d4}, {urge: 2}]
  then: [{one_of: [pledges_are_redeemed], seasons: 2d20+32}]

# The price is paid, for those who have died in the meantime too.
- id: pledges_are_redeemed
  system: people
  interest: 3
  topics: [captivity, grief]
  keep: [faction, works]
  cast: {faction: {kind: faction, no_mark: [enemy]}}
  numbers: {late: 1d4+2}
  effects: [{goods: -2d4}, {arrivals: 1d4+8}, {morale: 2}]

# The gate watch obeys an order, and travellers die outside. They vow a hut with no lock.
- id: left_the_night_gate
  system: people
  arises: departure
  interest: 4
  keep: [founder, faction]
  numbers: {frozen: 1d4+3}
  effects: [{resources: -1d4}, {gain: {watch: 1}}]
  then: [{one_of: [unlocked_hut_is_used], seasons: 4d20+48}]

# After years of laying its fire for nobody, the hut saves as many as died.
- id: unlocked_hut_is_used
  system: life
  interest: 3
  keep: [faction, frozen]
  effects: [{morale: 3}]

# The founder sleeps at the pumps, confesses, and is sentenced by the bereaved.
- id: left_for_sleeping_on_watch
  system: people
  arises: departure
  interest: 4
  tags: [exile]
  topics: [drowning, grief]
  keep: [founder, faction]
  numbers: {drowned: 1d4+2}
  effects: [{stance: {of: faction, by: -1}}, {gain: {pump: 1}}]
  then: [{one_of: [mother_takes_the_watch, mother_comes_too_late], seasons: 4d20+44}]

# The mother of one of the drowned comes to see the founder, who still sits up at night.
- id: mother_takes_the_watch
  system: people
  interest: 3
  topics: [drowning, grief]
  keep: [founder, faction]
  cast: {founder: {no_mark: [withdrawn]}}
  effects: [{morale: 2}, {stance: {of: faction, by: 2}}]

# She comes, and the founder is dead.
- id: mother_comes_too_late
  system: people
  interest: 3
  topics: [drowning, grief]
  keep: [faction]
  cast:
    founder: {same_as: trigger.founder, status: dead}
  effects: [{stance: {of: faction, by: 2}}]

# An old hewer keeps the trapped alive by describing a hold, and dies before its last door.
- id: left_for_the_hewers_hold
  system: people
  arises: departure
  interest: 4
  tags: [disaster]
  topics: [burial_alive]
  keep: [founder, faction]
  numbers: {days: 1d4+6}
  details:
    paint: [green, blue, yellow]
  effects: [{urge: 2}, {morale: 1}]
  then: [{one_of: [hewers_sister_knows_the_door], seasons: 3d20+44}]

# Her sister knows the hold, which they made up as children, and what is behind the door.
- id: hewers_sister_knows_the_door
  system: building
  interest: 3
  topics: [burial_alive]
  keep: [faction, paint]
  effects: [{resources: -1d4}, {morale: 2}, {gain: {beds: 2}}]

# In a famine the old walk out by night, and their children cannot stay where they were fed.
- id: left_after_the_old_went_out
  system: people
  arises: departure
  interest: 4
  tags: [disaster]
  topics: [famine, grief]
  keep: [founder, faction]
  numbers: {elders: 1d8+8}
  effects: [{gain: {food: 4}}, {morale: -1}]
  then: [{one_of: [old_ones_cave_found], seasons: 4d20+44}]

# The cave where they died is found, with what they wrote on its wall.
- id: old_ones_cave_found
  system: culture
  interest: 3
  topics: [famine, grief]
  keep: [faction, elders]
  effects: [{morale: 2}, {gain: {lore: 1}}]

# The temple will not name those who have no grave in stone, and the founder does.
- id: left_naming_the_unburied
  system: people
  arises: departure
  interest: 4
  tags: [heresy]
  topics: [grief]
  keep: [founder, faction]
  details:
    fate: [lost at sea, lost in a marsh, lost on a glacier]
  effects: [{stance: {of: faction, by: -2}}, {morale: 1}]
  then: [{one_of: [names_come_in_secret], seasons: 4d20+40}]

# People of the mother hold smuggle out names of their own to be said.
- id: names_come_in_secret
  system: culture
  interest: 3
  topics: [grief]
  keep: [faction]
  cast: {faction: {kind: faction, no_mark: [enemy]}}
  numbers: {slips: 3d20+30}
  details:
    packing: [a crate of nails, a bale of felt, a barrel of lamp wicks]
  effects: [{stance: {of: faction, by: 3}}, {morale: 1}]
