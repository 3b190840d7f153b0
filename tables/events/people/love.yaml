# Two suitors are set a task: to keep a candle alight from the bottom of the hold to the top.
- id: two_suitors_two_candles
  system: people
  once: true
  interest: 3
  arises: chance
  weight: 8
  when: {depth: {min: 3}, year: {min: 4}}
  cast:
    beloved: {married: false, no_mark: [bereaved], prefers: [sly, proud, merry]}
    swift: {could_marry: beloved, prefers: [bold, vain]}
    slow: {could_marry: beloved, prefers: [kind, patient, shy]}
  then: [{one_of: [suitor_gives_away_the_light, suitors_prefer_each_others_company]}]
# One stops to relight the other's candle, loses, and is chosen.
- id: suitor_gives_away_the_light
  system: people
  interest: 3
  weight: 15
  tags: [marriage]
  keep: [beloved, swift, slow]
  effects: [{wed: [beloved, slow]}, {tie: {kind: grudge, from: swift, to: slow}}]
# They sit down halfway, get talking, and never arrive.
- id: suitors_prefer_each_others_company
  system: people
  keep: [beloved, swift, slow]
  effects:
    - tie: {kind: friend, from: swift, to: slow, mutual: true}
    - tie: {kind: grudge, from: beloved, to: swift}

# A betrothed dwarf goes abroad for a year to earn the price of a home, leaving a game unfinished.
- id: betrothed_leaves_mid_game
  system: people
  once: true
  interest: 3
  arises: chance
  weight: 4
  when: {year: {min: 5}}
  cast:
    waiter: {married: false, no_mark: [bereaved], prefers: [patient, loyal]}
    rover: {could_marry: waiter, prefers: [travel, wealth, bold]}
  effects: [{tie: {kind: love, from: waiter, to: rover, mutual: true}}, {leave: rover}]
  then: [{one_of: [draughts_by_letter_stops], seasons: 2d4+8}]
# The moves came by letter. They stop coming.
- id: draughts_by_letter_stops
  system: people
  keep: [waiter]
  cast: {waiter: {married: false}, rover: {same_as: trigger.rover, status: away}}
  then: [{one_of: [rover_makes_the_move, rover_finds_the_board_kept, waiter_marries_another], seasons: 4d8+12}]
# The one who waited stops waiting.
- id: waiter_marries_another
  system: people
  weight: 6
  tags: [marriage]
  keep: [waiter]
  cast:
    waiter: {married: false}
    rover: {same_as: trigger.rover, status: away}
    suitor: {could_marry: waiter, prefers: [patient, kind]}
  effects: [wed: [waiter, suitor]]
  then: [{one_of: [rover_finds_the_board_kept], seasons: 1d6}]
# The rover comes home, moves a piece, and is married.
- id: rover_makes_the_move
  system: people
  interest: 3
  tags: [marriage]
  keep: [waiter]
  cast: {waiter: {married: false}, rover: {same_as: trigger.rover, status: away}}
  effects: [{come_back: rover}, {wed: [waiter, rover]}, {morale: 1}]
# The rover comes home too late. They finish the game anyway.
- id: rover_finds_the_board_kept
  system: people
  interest: 3
  keep: [waiter]
  cast:
    waiter: {married: true}
    rover: {same_as: trigger.rover, status: away}
  effects:
    - come_back: rover
    - untie: {kind: love, from: waiter, to: rover, mutual: true}
    - tie: {kind: friend, from: waiter, to: rover, mutual: true}

# Two old dwarves fight over the one warm seat.
- id: elders_contest_the_warm_seat
  system: people
  once: true
  arises: chance
  weight: 18
  when: {year: {min: 5}, not_land: [hot]}
  cast:
    one: {age: elder, married: false}
    other: {could_marry: one, age: elder}
  then: [{one_of: [elders_marry_for_the_seat, elders_decline_to_marry], seasons: 1d4+1}]
# They marry.
- id: elders_marry_for_the_seat
  system: people
  interest: 3
  weight: 25
  tags: [marriage]
  keep: [one, other]
  effects: [{wed: [one, other]}, {morale: 1}]
# They have the seat widened, and refuse to be married.
- id: elders_decline_to_marry
  system: people
  keep: [one, other]
  cast: {one: {married: false}, other: {married: false}}
  effects: [tie: {kind: love, from: one, to: other, mutual: true}]

# A suitor's love letters are written by someone who means every word.
- id: love_letters_ghostwritten
  system: people
  once: true
  secret: true
  arises: chance
  weight: 3
  cast:
    beloved: {married: false, no_mark: [bereaved]}
    suitor: {could_marry: beloved, prefers: [bold, vain, idle]}
    penman: {could_marry: beloved, prefers: [shy, dreamy, scribe]}
  then: [{one_of: [won_by_letters], seasons: 1d2}]
# The letters win the day.
- id: won_by_letters
  system: people
  tags: [marriage]
  keep: [beloved, suitor, penman]
  effects: [wed: [beloved, suitor]]
  then: [{one_of: [letter_writer_known], seasons: 6d10+20, chance: 60}]
# Years later a stray phrase gives the writer away.
- id: letter_writer_known
  system: people
  interest: 3
  reveals: true
  keep: [beloved, suitor, penman]
  cast: {beloved: {no_mark: [maimed]}, penman: {no_mark: [maimed]}}
  effects: [tie: {kind: friend, from: beloved, to: penman, mutual: true}]
