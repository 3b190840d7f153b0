# Secrets that begin at home. The hold sees only what comes of them.

# A gambler draws the wages of a dwarf who does not exist.
- id: night_worker_invented
  system: people
  once: true
  secret: true
  arises: chance
  weight: 4
  when: {year: {min: 8}, population: {min: 40}}
  cast:
    gambler: {prefers: [sly, idle, merry, scribe]}
    bunkmate: {married: false, unrelated_to: gambler, prefers: [shy, gloomy, loyal]}
  details:
    phantom: [Odd Nethergang, Brin Latecandle, Tolly Farshaft, Ketch Dimlode, Ansa Backstair, Wen Softboot]
  effects: [goods: -1d4]
  then: [{one_of: [bunkmates_never_meet], seasons: 1d4+2}]
# The invented dwarf has half a bunk, and the other half leaves notes.
- id: bunkmates_never_meet
  system: people
  interest: 2
  keep: [gambler, bunkmate, phantom]
  cast: {bunkmate: {married: false}}
  then: [{one_of: [invented_dwarf_is_searched_for], seasons: 3d6+4, chance: 60}]
# The gambler kills off the invention, and its friend will not stop searching.
- id: invented_dwarf_is_searched_for
  system: people
  interest: 4
  reveals: true
  tags: [scandal]
  keep: [bunkmate, phantom]
  cast:
    bunkmate: {married: false, no_mark: [maimed, withdrawn]}
    culprit: {same_as: trigger.gambler, no_mark: [maimed, withdrawn]}
  numbers: {days: 1d6+4}
  effects: [{goods: 1d4}, {tie: {kind: friend, from: bunkmate, to: culprit, mutual: true}}]

# A dwarf who cannot sleep under rock digs a private way out.
- id: bolt_hole_dug
  system: people
  once: true
  secret: true
  arises: chance
  weight: 2
  when: {year: {min: 6}, population: {min: 25}, not_land: [cold]}
  cast:
    sleeper: {married: false, prefers: [miner, proud, shy]}
    guard: {unrelated_to: sleeper, no_mark: [hero, disgraced], prefers: [lookout, diligent, stubborn]}
  then: [{one_of: [strays_pass_the_barred_gate], seasons: 1d4+1}]
# Things get in by it, and the night guard is blamed.
- id: strays_pass_the_barred_gate
  system: people
  interest: 2
  keep: [sleeper, guard]
  details:
    stray: [a wild goat, a goose, a piglet, a strange dog, a fox, a hare]
    caller: [a lost pedlar, a pilgrim, a knife grinder, a travelling dentist, a tinsmith, a tax collector]
  effects: [mark: {name: disgraced, on: guard}]
  then: [{one_of: [guard_follows_the_draught], seasons: 4d6+4, chance: 60}]
# The guard finds the hole at last, and is given the keeping of it.
- id: guard_follows_the_draught
  system: people
  interest: 4
  reveals: true
  keep: [sleeper, guard]
  cast:
    guard: {no_mark: [maimed, withdrawn]}
    sleeper: {married: false, no_mark: [maimed, withdrawn]}
  effects:
    - unmark: {name: disgraced, on: guard}
    - tie: {kind: debt, from: sleeper, to: guard}

# A parent doses a grown child who means to leave.
- id: farewell_supper_dosed
  system: people
  once: true
  secret: true
  arises: chance
  weight: 5
  when: {year: {min: 12}}
  cast:
    rover: {married: false, prefers: [travel, dreamy, curious]}
    parent: {parent_of: rover}
  details:
    dose: [gripe root, powdered toadstool, retchweed, bellyache berry, crampwort, sickener cap]
    goal: [see foreign parts, join a caravan, study abroad, see a city, become a sailor, travel the world]
  then: [{one_of: [rover_is_ill_on_every_eve], seasons: 2d4}]
# The journey is put off again and again.
- id: rover_is_ill_on_every_eve
  system: people
  interest: 2
  keep: [rover, parent, dose, goal]
  cast: {rover: {married: false}}
  then: [{one_of: [rover_changes_the_bowls, rover_was_shamming], seasons: 3d6+4, chance: 60}]
# The child suspects, and tries it. The parent eats the dose sooner than admit it.
- id: rover_changes_the_bowls
  system: people
  interest: 4
  reveals: true
  keep: [rover, parent, dose, goal]
  cast: {rover: {married: false, no_mark: [maimed, withdrawn, pledged]}}
  effects: [{mark: {name: disgraced, on: parent}}, {leave: rover}]
# Or the parent confesses, and learns that the child has been glad of the excuse.
- id: rover_was_shamming
  system: people
  interest: 4
  reveals: true
  keep: [rover, parent, dose, goal]
  cast:
    rover: {married: false, no_mark: [maimed, withdrawn]}
    parent: {no_mark: [maimed, withdrawn]}

# A debtor kills a creditor from abroad, and walls up the body at home.
- id: creditor_walled_up
  system: people
  once: true
  secret: true
  arises: chance
  weight: 3
  when: {year: {min: 8}, population: {min: 25}}
  cast:
    faction: {kind: faction, people: [dwarves, humans, shirelings], no_mark: [enemy]}
    host: {married: false, no_mark: [hero, pledged], prefers: [mason, hot_tempered, proud]}
  details: {trade: [wine merchant, moneylender, pony dealer, wool buyer, spice seller, salt merchant]}
  then: [{one_of: [seeker_lodges_with_a_friend], seasons: 1d3+7}]
  topics: [murder]
# The creditor's child comes searching, and the killer has a spare bed.
- id: seeker_lodges_with_a_friend
  system: people
  interest: 2
  keep: [faction, host, trade]
  cast:
    faction: {kind: faction, no_mark: [enemy]}
    seeker: {kind: foreigner, new: true, of: faction, title: weaver}
  then: [{one_of: [carpet_is_too_long], seasons: 3d6+8, chance: 65}]
  topics: [grief]
# A present, made to the measure of the room next door, does not fit.
- id: carpet_is_too_long
  system: people
  interest: 4
  reveals: true
  tags: [scandal, deed_justice]
  keep: [faction, seeker, trade]
  cast:
    faction: {kind: faction, no_mark: [enemy]}
    culprit: {same_as: trigger.host, married: false, no_mark: [maimed, withdrawn, pledged]}
  effects:
    - {mark: {name: disgraced, on: culprit}, leave: culprit}
    - {morale: -1, stance: {of: faction, by: -1}}
  topics: [murder, grief]

# A friend steals an old dwarf's body, to bury it where it had asked to lie.
- id: coffin_filled_with_sand
  system: people
  once: true
  secret: true
  after: {any_of: [passing], chance: 3}
  when: {not_land: [barren]}
  cast:
    lost: {same_as: trigger.departed, status: dead}
    mourner: {child_of: lost}
    friend: {unrelated_to: mourner, prefers: [loyal, porter, kind]}
  details: {sweetheart: [shepherd, charcoal burner, toll keeper, beekeeper, pedlar, fowler]}
  then: [{one_of: [mourner_goes_to_fetch_the_body], seasons: 4d6+6, chance: 60}]
  topics: [grief]
# The friend owns up, and the dead dwarf's child sets out with a spade.
- id: mourner_goes_to_fetch_the_body
  system: people
  interest: 4
  reveals: true
  keep: [mourner, friend, sweetheart]
  cast: {mourner: {no_mark: [maimed, withdrawn]}, lost: {same_as: trigger.lost, status: dead}}
  topics: [grief]
