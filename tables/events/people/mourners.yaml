# The mark `remembered` keeps one death from starting several of these at once.

# A dead dwarf's child asks to see what the Rolls say, and finds it too short.
- id: orphan_reads_the_entry
  system: people
  once: true
  interest: 3
  tags: [mourning]
  after: {any_of: [deaths], seasons: 1d3, chance: 5}
  cast:
    lost: {same_as: trigger.victim, status: dead}
    mourner: {child_of: lost, age: child}
  effects: [mark: {name: orphaned, on: mourner}]
  then: [{one_of: [orphan_gathers_a_life, orphan_knows_the_signs], seasons: 2d6+72}]
  topics: [grief]
# Twenty years on, the orphan has asked everyone for one memory, and has a book.
- id: orphan_gathers_a_life
  system: people
  interest: 3
  keep: [mourner]
  cast: {lost: {same_as: trigger.lost, status: dead}}
  numbers: {pages: 4d20+60}
  effects: [{gain: {lore: 1}}, {morale: 1}]
# Or has spent twenty years fearing for other people's parents, and one day saves some.
- id: orphan_knows_the_signs
  system: people
  interest: 3
  tags: [heroic]
  cast:
    hero: {same_as: trigger.mourner, no_mark: [maimed, withdrawn]}
    lost: {same_as: trigger.lost, status: dead}
  numbers: {saved: 1d6+3}
  effects:
    - {morale: 2, mark: {name: hero, on: hero}}
    - name: {of: hero, as: [Tap-Twice, the Watchful, the Fretful]}
  topics: [burial_alive]

# A friend finds what the dead dwarf was making in spare hours, and takes it on.
- id: friend_takes_up_the_work
  system: people
  once: true
  interest: 3
  after: {any_of: [deaths], seasons: 1d3, chance: 1}
  when: {not_trigger: [vault_falls_on_its_builder]}
  cast:
    lost: {same_as: trigger.victim, status: dead, no_mark: [remembered]}
    friend:
      unrelated_to: lost
      craft: [miner, farmer, cook, brewer, baker, weaver, herder, porter, healer, scribe, singer, trader]
      prefers: [loyal, patient, stubborn]
  details: {piece: [chair, chest, fiddle, writing desk, gaming board]}
  effects: [{tie: {kind: friend, from: friend, to: lost}}, {mark: {name: remembered, on: lost}}]
  then: [{one_of: [finished_work_was_a_gift, finished_work_shows_the_join], seasons: 2d6+2}]
  topics: [grief]
# The last piece shows whom it was for.
- id: finished_work_was_a_gift
  system: people
  interest: 3
  keep: [friend, piece]
  cast: {lost: {same_as: trigger.lost, status: dead}}
  effects: [morale: 1]
# The friend has become the better maker, and has to work badly to match.
- id: finished_work_shows_the_join
  system: people
  keep: [friend, piece]
  cast: {lost: {same_as: trigger.lost, status: dead}}
  effects: [gain: {goods: 1}]

# The worst hit is the one who argued with the dead dwarf every day.
- id: sparring_partner_bereft
  system: people
  once: true
  tags: [mourning]
  after: {any_of: [deaths], seasons: 1d2, chance: 1}
  when: {year: {min: 5}, not_trigger: [healer_stops_mid_word, relic_tracker_lost]}
  cast:
    lost: {same_as: trigger.victim, status: dead, no_mark: [remembered]}
    mourner: {unrelated_to: lost, no_mark: [bereaved], prefers: [stubborn, hot_tempered, gloomy]}
  details:
    question: [whether fish sleep, whether stone grows, whether a hole has a weight, whether bats are birds, whether hot water freezes first]
  effects: [{mark: {name: bereaved, on: mourner}}, {mark: {name: remembered, on: lost}}]
  then: [{one_of: [argument_conceded_at_the_grave, argument_finds_an_heir], seasons: 2d6}]
  topics: [grief]
# The survivor gets proof of being right, and tells the grave the opposite.
- id: argument_conceded_at_the_grave
  system: people
  interest: 3
  keep: [mourner, question]
  cast: {lost: {same_as: trigger.lost, status: dead}}
  effects: [unmark: {name: bereaved, on: mourner}]
# Somebody takes up the dead dwarf's side, out of kindness.
- id: argument_finds_an_heir
  system: people
  keep: [mourner, question]
  cast:
    lost: {same_as: trigger.lost, status: dead}
    opponent: {unrelated_to: lost, prefers: [kind, sly, merry]}
  effects:
    - unmark: {name: bereaved, on: mourner}
    - tie: {kind: friend, from: mourner, to: opponent, mutual: true}

# A will leaves one thing to two single dwarves, neither to sell.
- id: will_leaves_one_thing_to_two
  system: people
  once: true
  after: {any_of: [deaths], seasons: 1d2, chance: 2}
  when: {population: {min: 20}}
  cast:
    lost: {same_as: trigger.victim, status: dead, no_mark: [remembered]}
    widowed: {spouse_of: lost, status: any, optional: true}   # so as not to be one of the two
    one: {married: false, age: young, unrelated_to: lost, prefers: [shy, proud]}
    other: {could_marry: one}
  details: {bequest: [two-handled saw, bad-tempered goose, very heavy mangle, double loom, cheese press, very long ladder, leaky copper boiler]}
  effects: [mark: {name: remembered, on: lost}]
  then: [{one_of: [will_makes_a_match, will_makes_a_feud], seasons: 1d4+1}]
# They marry, and a sealed note shows that this was the plan.
- id: will_makes_a_match
  system: people
  interest: 3
  weight: 20
  tags: [marriage]
  keep: [one, other, bequest]
  cast: {lost: {same_as: trigger.lost, status: dead}}
  effects: [{wed: [one, other]}, {morale: 1}]
# They come to loathe each other.
- id: will_makes_a_feud
  system: people
  keep: [one, other, bequest]
  cast: {lost: {same_as: trigger.lost, status: dead}}
  effects: [tie: {kind: grudge, from: one, to: other, mutual: true}]

# Someone owed the dead dwarf money, with nothing in writing, and keeps quiet.
- id: debt_to_the_dead_hidden
  system: people
  once: true
  secret: true
  after: {any_of: [deaths], seasons: 1, chance: 1}
  cast:
    lost: {same_as: trigger.victim, status: dead, no_mark: [remembered]}
    widowed: {spouse_of: lost}
    debtor: {unrelated_to: widowed, prefers: [greedy, shy, sly]}
  numbers: {coins: 2d10+15}
  effects: [mark: {name: remembered, on: lost}]
  then: [{one_of: [gifts_on_the_doorstep], seasons: 1d4+2}]
# Things begin to appear at the widowed dwarf's door.
- id: gifts_on_the_doorstep
  system: people
  keep: [widowed, debtor, coins]
  cast: {widowed: {married: false}, lost: {same_as: trigger.lost, status: dead}}
  then: [{one_of: [doorstep_giver_confesses], seasons: 4d8+10, chance: 60}]
# The giver owns up, having paid many times over. The debt had been forgiven all along.
- id: doorstep_giver_confesses
  system: people
  interest: 3
  reveals: true
  keep: [widowed, debtor, coins]
  cast: {lost: {same_as: trigger.lost, status: dead}}
  effects: [tie: {kind: friend, from: debtor, to: widowed, mutual: true}]
