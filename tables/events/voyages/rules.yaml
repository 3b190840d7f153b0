# What a hold's record keeps of a voyage that `expedition log --campaign` sent out. Every event
# tagged `voyage` is told. `bore` is the Bore's name, and `how` reads after "was".
- id: bore_sets_out
  system: dig
  arises: rules
  interest: 4
  tags: [voyage]
  offers: {captain: dwarf, hand: dwarf, shipmate: dwarf, place: place, bore: words, aim: words}
  effects: [resources: -2d6]
- id: died_with_the_bore
  system: dig
  arises: rules
  interest: 3
  tags: [voyage]
  offers: {victim: dwarf, bore: words, how: words}
  may_bear: [as_a_ghost]
  effects: [die: victim, morale: -1]
- id: raised_on_the_bore
  system: dig
  arises: rules
  interest: 3
  tags: [voyage]
  offers: {victim: dwarf, bore: words, how: words}
- id: bore_comes_home
  system: dig
  arises: rules
  interest: 4
  tags: [voyage]
  offers: {captain: dwarf, bore: words, aim: words, days: number, fathoms: words, material: label}
  may_bear: [errand_done, errand_undone, with_salvage, errand_lost_bore, errand_knocking, errand_cure,
             errand_sluice, errand_ember, errand_names, errand_lode, errand_pillar]
  then:
    - seasons: "0"
      one_of: [bore_brings_word, bore_ends_the_knocking, bore_brings_salt, bore_turns_the_water,
               bore_brings_fire, bore_leaves_the_names, bore_finds_the_lode, bore_mends_the_post]
    - {one_of: [captain_cannot_sleep], seasons: 1d4+1}
- id: bore_lost
  system: dig
  arises: rules
  interest: 4
  tags: [voyage]
  offers: {captain: dwarf, bore: words, aim: words, days: number, fathoms: words}
  may_bear: [errand_done, errand_undone]
  effects: [morale: -3]
  then: [{one_of: [line_is_kept], seasons: 1d4+2}]

# What each errand is worth to the hold, if it was done.
- {id: bore_brings_word, system: people, tags: [voyage], when: {trigger: [errand_lost_bore]}, keep: [captain, bore], effects: [morale: 2]}
- {id: bore_ends_the_knocking, system: culture, tags: [voyage], when: {trigger: [errand_knocking]}, keep: [captain, bore], effects: [gain: {lore: 1}, morale: 1]}
- {id: bore_brings_salt, topics: [plague], system: life, tags: [voyage], when: {trigger: [errand_cure]}, keep: [captain, bore], effects: [gain: {healing: 2}]}
- {id: bore_turns_the_water, system: dig, tags: [voyage], when: {trigger: [errand_sluice]}, keep: [captain, bore], effects: [gain: {pump: 2}]}
- {id: bore_brings_fire, system: life, tags: [voyage], when: {trigger: [errand_ember]}, keep: [captain, bore], effects: [gain: {cheer: 1, food: 10}]}
- {id: bore_leaves_the_names, system: culture, tags: [voyage], when: {trigger: [errand_names]}, keep: [captain, bore], effects: [morale: 3]}
- {id: bore_finds_the_lode, system: dig, tags: [voyage], when: {trigger: [errand_lode]}, keep: [captain, bore], effects: [goods: 4d10+20]}
- {id: bore_mends_the_post, system: building, tags: [voyage], when: {trigger: [errand_pillar]}, keep: [captain, bore], effects: [gain: {dig: 1}, morale: 1]}

- {id: captain_cannot_sleep, system: people, keep: [captain, bore]}
- {id: line_is_kept, system: people, keep: [bore], cast: {listener: {}}}
