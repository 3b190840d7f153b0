# In green country a wet summer leaves the bins full of grain that is not safe to eat.
- id: black_grains_in_the_harvest
  system: life
  interest: 3
  arises: chance
  weight: 26
  once: true
  tags: [scarcity]
  topics: [famine]
  when: {season: [autumn], land: [wet, fertile, wooded], not_land: [dry, barren], year: {min: 11}, population: {min: 25}}
  cast: {cook: {named: false, prefers: [cook, baker, dreamy, idle]}}
  details:
    taint: [black spur, crow's tooth, sweep's finger, soot corn, black spike, cockspur]
    pickle: [onions, cabbage, eggs, beetroot, walnuts, turnips]
  effects: [gain: {food: -12}, morale: -1]
  then: [{one_of: [harvest_picked_over, harvest_burnt], seasons: 1, decided: true}]
# The hold sorts it by hand, too slowly, until the cook spills some in brine and the bad grains float.
- id: harvest_picked_over
  system: life
  interest: 4
  weight: 13
  favoured_by: [patient, diligent, greedy, curious]
  tags: [deed_famine]
  topics: [famine]
  keep: [cook, taint, pickle]
  effects: [gain: {food: 14}, morale: 1, name: {of: cook, as: [the Spiller, Pickle]}]
# The hungry keep stealing it, so the Overseer has it burnt.
- id: harvest_burnt
  system: life
  interest: 3
  favoured_by: [harsh, hot_tempered, cautious, pious]
  tags: [blame, scarcity]
  topics: [famine]
  keep: [cook, taint, pickle]
  cast: {overseer: {office: overseer}}
  effects: [morale: -1]
  then: [{one_of: [cook_finds_it_would_have_floated, fall_to_want], seasons: 2}]
# After deaths, the cook learns by chance that it could all have been saved.
- id: cook_finds_it_would_have_floated
  system: life
  interest: 3
  weight: 14
  tags: [deed_famine]
  topics: [famine, grief]
  keep: [cook, taint, pickle]
  effects: [deaths: 1d3+2, gain: {food: 12}]
