# Wealth: a dwarf resolves to save a thousand silver pieces, and then begin to live.
- id: saver_sets_a_figure
  system: people
  once: true
  after: {any_of: [windfall], seasons: 1d4, chance: 10}
  cast: {saver: {ambition: [wealth]}}
  then: [{one_of: [saver_reaches_the_figure, saver_breaks_the_jar], seasons: 4d10+20}]
# The figure is reached, and there is nothing that the saver wants.
- id: saver_reaches_the_figure
  system: people
  keep: [saver]
  cast: {saver: {}}
  effects: [name: {of: saver, as: [the Rich, Candle-End]}]
# Just short of it, the saver spends it all on a neighbour's child.
- id: saver_breaks_the_jar
  system: people
  interest: 3
  keep: [saver]
  cast: {saver: {}, patient: {age: child, unrelated_to: saver}}
  effects: [{tie: {kind: debt, from: patient, to: saver}}, {morale: 1}]
  topics: [child_peril]

# Masterwork: a dwarf breaks everything that is not perfect.
- id: maker_breaks_every_attempt
  system: people
  once: true
  arises: chance
  weight: 6
  cast: {maker: {ambition: [masterwork]}}
  then: [{one_of: [maker_finds_no_fault, rejects_found_in_every_home], seasons: 4d8+8}]
# One bowl has nothing wrong with it.
- id: maker_finds_no_fault
  system: people
  interest: 3
  tags: [relic_made, deed_craft]
  keep: [maker]
  cast:
    maker: {no_mark: [maimed]}
    relic: {kind: relic, new: true, form: [bowl], maker: maker}
  effects: [morale: 1]
# The dwarf paid to smash the failures has been handing them round.
- id: rejects_found_in_every_home
  system: people
  interest: 3
  keep: [maker]
  cast: {maker: {no_mark: [maimed]}, sweeper: {prefers: [porter, sly, kind]}}
  effects: [{gain: {goods: 1}}, {tie: {kind: friend, from: maker, to: sweeper, mutual: true}}]

# Glory: envious of a hero, a dwarf has a song written in advance, with a gap for the deed.
- id: song_ordered_in_advance
  system: people
  once: true
  after: {any_of: [heroic], seasons: 1d4, chance: 4}
  cast:
    hopeful:
      ambition: [glory]
      no_mark: [hero]
      other_than: [trigger.hero, trigger.buried, trigger.spared, trigger.lender, trigger.enemy]
  effects: [mark: {name: deedless, on: hopeful}]
  then: [{one_of: [hopeful_does_an_unsingable_deed, gap_in_the_song_catches_on], seasons: 3d8}]
# The deed comes, and cannot decently be sung.
- id: hopeful_does_an_unsingable_deed
  system: people
  interest: 3
  tags: [sung]
  keep: [hopeful]
  cast: {hopeful: {no_mark: [hero, maimed]}}
  effects:
    - {morale: 1, mark: {name: hero, on: hopeful}}
    - name: {of: hopeful, as: [the Bung, the Stopper]}
# No deed comes, but the song does very well without one.
- id: gap_in_the_song_catches_on
  system: people
  keep: [hopeful]
  cast: {hopeful: {no_mark: [hero]}}
  effects: [gain: {cheer: 1}]

# Family: a dwarf with no children builds a table for twelve.
- id: table_built_for_twelve
  system: people
  once: true
  arises: chance
  weight: 12
  cast: {host: {ambition: [family], age: young, married: false, no_mark: [bereaved]}}
  then: [{one_of: [table_filled_by_foundlings, table_filled_by_strays], seasons: 3d8+6}]
# A carter brings refugees, and there is only one table big enough.
- id: table_filled_by_foundlings
  system: people
  interest: 3
  keep: [host]
  cast: {host: {married: false}}
  effects: [{arrivals: 1d4+5}, {morale: 1}]
# Other people's children do their sums at it.
- id: table_filled_by_strays
  system: people
  when: {population: {min: 25}}
  keep: [host]
  cast: {host: {married: false}, stray: {age: child, unrelated_to: host}}
  effects:
    - tie: {kind: friend, from: stray, to: host, mutual: true}
    - name: {of: host, as: [Twelve-Stools, Longtable]}

# Depth: a dwarf lets a line down a crack, and spends every wage on more line.
- id: plumb_line_finds_no_bottom
  system: people
  once: true
  arises: chance
  weight: 8
  when: {depth: {min: 5}}
  cast: {sounder: {ambition: [depth]}}
  numbers: {fathoms: 10d20+300}
  then: [{one_of: [sounder_goes_down_the_line, sounder_cuts_the_line], seasons: 3d6}]
# The sounder climbs down after it.
- id: sounder_goes_down_the_line
  system: people
  interest: 3
  weight: 25
  tags: [wonder]
  keep: [sounder]
  cast: {sounder: {married: false, no_mark: [maimed]}}
  effects: [leave: sounder]
# The line touches bottom, and the sounder does not want to know.
- id: sounder_cuts_the_line
  system: people
  keep: [sounder]

# Learning: a dwarf takes things apart to see how they work.
- id: inquirer_takes_things_apart
  system: people
  once: true
  arises: chance
  weight: 6
  cast: {inquirer: {ambition: [learning]}}
  effects: [resources: -1d4]
  then: [{one_of: [spare_parts_make_a_clock, inquirer_is_beaten_by_a_cat], seasons: 3d6+4}]
# The pieces left over make a clock.
- id: spare_parts_make_a_clock
  system: people
  interest: 3
  tags: [deed_craft]
  when: {not_happened: [learned_clockwork]}
  keep: [inquirer]
  effects: [learn: clockwork]
# The inquirer meets something that cannot be taken apart, and learns to watch instead.
- id: inquirer_is_beaten_by_a_cat
  system: people
  keep: [inquirer]
  effects: [gain: {lore: 1}]

# Travel: a dwarf packs to see the world, and is always needed for one more thing.
- id: bag_packed_by_the_door
  system: people
  once: true
  arises: chance
  weight: 9
  when: {year: {min: 4}}
  cast: {dreamer: {ambition: [travel], married: false}}
  then: [{one_of: [dreamer_pushed_out_of_the_gate, dreamer_writes_the_guidebook], seasons: 4d8+8}]
# Friends put the dreamer on a cart.
- id: dreamer_pushed_out_of_the_gate
  system: people
  keep: [dreamer]
  cast: {dreamer: {married: false, no_mark: [maimed]}, friend: {prefers: [bold, kind, loyal]}}
  effects: [leave: dreamer]
# The dreamer never goes, and knows the roads better than anyone.
- id: dreamer_writes_the_guidebook
  system: people
  keep: [dreamer]
  effects: [{gain: {trade: 1}}, {name: {of: dreamer, as: [the Far-Travelled, the Wanderer]}}]

# Holiness: after an omen, a dwarf vows not to speak until the ancestors do.
- id: vow_to_listen_for_the_ancestors
  system: people
  once: true
  after: {any_of: [omen], seasons: 1d3, chance: 6}
  cast: {listener: {ambition: [holiness], no_mark: [bereaved]}}
  effects: [mark: {name: withdrawn, on: listener}]
  then: [{one_of: [listener_hears_everyone_else, listener_breaks_the_vow], seasons: 3d8+4}]
# The ancestors say nothing, but everybody else confides in the listener.
- id: listener_hears_everyone_else
  system: people
  keep: [listener]
  effects: [{gain: {cheer: 1}}, {name: {of: listener, as: [the Silent, the Ear]}}]
# The vow is broken to shout a warning.
- id: listener_breaks_the_vow
  system: people
  interest: 3
  tags: [heroic]
  cast:
    hero: {same_as: trigger.listener}
    spared: {}
  effects: [{tie: {kind: debt, from: spared, to: hero}}, {morale: 1}, {unmark: {name: withdrawn, on: hero}}]

# Quiet: a dwarf digs a room far from everyone, and is taken for a sage.
- id: recluse_taken_for_a_sage
  system: people
  once: true
  arises: chance
  weight: 8
  when: {population: {min: 30}}
  cast: {recluse: {ambition: [quiet], married: false}}
  effects: [mark: {name: withdrawn, on: recluse}]
  then: [{one_of: [recluse_finds_peace_in_the_din, recluse_misses_the_callers], seasons: 2d6+2}]
# The recluse finds peace in the loudest place there is.
- id: recluse_finds_peace_in_the_din
  system: people
  keep: [recluse]
  effects: [{resources: 1d4, unmark: {name: withdrawn, on: recluse}}]
# The Overseer forbids visits, and the recluse cannot stand it.
- id: recluse_misses_the_callers
  system: people
  keep: [recluse]
  cast: {ruler: {office: overseer}}
  effects: [{morale: 1, unmark: {name: withdrawn, on: recluse}}]
