# Life aboard, in the schema of docs/events.md. `seasons` counts days here. A hand may be marked
# `made` (a corpse or a machine), `of_the_hold`, and `past_<id>`.
- id: chalk_line
  system: people
  arises: chance
  cast: {one: {}, other: {}}
  effects: [{tie: {kind: grudge, from: one, to: other, mutual: true}}]
  then: [{one_of: [chalk_line_crossed], seasons: 2d4+8}]
- id: chalk_line_crossed
  system: people
  keep: [one, other]
  effects:
    - untie: {kind: grudge, from: one, to: other, mutual: true}
    - tie: {kind: friend, from: one, to: other, mutual: true}

- id: stowaway_cat
  system: life
  arises: chance
  cast: {one: {}}
  then: [{one_of: [cat_finds_leak], seasons: 2d4+8}]
- {id: cat_finds_leak, system: life, keep: [one], fuel: 5}

- id: missing_sugar
  system: people
  arises: chance
  cast: {one: {no_mark: [made, past_reading]}, other: {no_mark: [made]}}
  effects: [{tie: {kind: grudge, from: one, to: other}}]
  then: [{one_of: [sugar_found], seasons: 2d4+6}]
- id: sugar_found
  system: people
  keep: [one, other]
  effects:
    - untie: {kind: grudge, from: one, to: other}
    - tie: {kind: friend, from: one, to: other, mutual: true}

- id: leg_wakes
  system: building
  arises: chance
  cast: {one: {}}
  then: [{one_of: [leg_holds], seasons: 2d4+10}]
- {id: leg_holds, system: building, keep: [one]}

- id: wrong_number
  system: life
  arises: chance
  then: [{one_of: [caller_rings_again], seasons: 2d4+10}]
- {id: caller_rings_again, system: life, cast: {one: {}}}

- id: automap_runs_ahead
  system: culture
  arises: chance
  cast: {one: {}}
  then: [{one_of: [automap_caught_up], seasons: 2d4+8}]
- {id: automap_caught_up, system: culture, keep: [one]}

- id: notes_in_the_lift
  system: people
  arises: chance
  cast:
    one: {no_mark: [made, of_the_hold, past_reading]}
    other: {no_mark: [made, of_the_hold, past_reading]}
  effects: [{tie: {kind: love, from: one, to: other, mutual: true}}]
  then: [{one_of: [wedding_on_the_bridge], seasons: 2d4+16}]
- id: wedding_on_the_bridge
  system: people
  keep: [one, other]

- id: still_in_the_brig
  system: life
  arises: chance
  topics: [drink]
  cast: {one: {no_mark: [made]}}
  then: [{one_of: [still_feeds_the_tanks], seasons: 2d4+12}]
- {id: still_feeds_the_tanks, system: life, keep: [one], fuel: 10, topics: [drink]}

- id: blame_taken
  system: people
  arises: chance
  strikes: guns
  cast: {one: {}, other: {}}
  effects: [{tie: {kind: debt, from: other, to: one}}]
  then: [{one_of: [blame_owned], seasons: 2d4+8}]
- id: blame_owned
  system: people
  keep: [one, other]
  effects: [{tie: {kind: friend, from: one, to: other, mutual: true}}]

- id: newspaper
  system: culture
  arises: chance
  cast: {one: {no_mark: [past_reading]}, other: {no_mark: [past_reading, made]}}
  effects: [{tie: {kind: grudge, from: other, to: one}}]
  then: [{one_of: [newspaper_corrects], seasons: 2d4+10}]
- id: newspaper_corrects
  system: culture
  keep: [one, other]
  effects: [{untie: {kind: grudge, from: other, to: one}}]

- id: debt_weighs
  system: people
  after: {any_of: [rescue], seasons: 1d4+1, chance: 80}
  keep: [hurt, hero, creature]
  effects: [{tie: {kind: friend, from: hero, to: hurt}}]
- id: new_body
  system: people
  after: {any_of: [resurrected, incarnated], seasons: 1d4+2}
  keep: [victim]
- id: ghost_at_table
  system: people
  after: {any_of: [ghosted], seasons: 1d4+2}
  keep: [diver]
  cast: {victim: {same_as: trigger.victim, status: dead}}
  topics: [undead]
- id: servant_remembers
  system: people
  after: {any_of: [reanimated], seasons: 1d4+2}
  cast: {victim: {same_as: trigger.victim, status: dead}, one: {}}
  topics: [undead]
- id: empty_berth
  system: people
  after: {any_of: [buried], seasons: 1d4+1, chance: 70}
  when: {not_trigger: [walks]}
  cast: {victim: {same_as: trigger.victim, status: dead}, one: {}}
  topics: [grief]
