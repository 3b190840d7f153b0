# A fever with no cure of its own, so that help may come from elsewhere.
- id: spotted_fever_fills_the_beds
  system: life
  arises: chance
  weight: 7
  once: true
  tags: [sickness]
  topics: [plague]
  when: {year: {min: 8}, population: {min: 25}}
  cast: {carrier: {prefers: [porter, diligent, kind]}}
  effects: [morale: -1, resources: -1d4]

# After water gets in, a fever; a rogue sells pebbles to be boiled in the drinking water.
- id: fever_and_the_pebbles
  system: life
  interest: 3
  after: {any_of: [flood, found_water], seasons: 1d3, chance: 4}
  once: true
  tags: [sickness]
  topics: [plague]
  when: {not_happened: [learned_mending_song]}
  cast: {quack: {prefers: [sly, greedy, wealth]}}
  details: {saint: [a holy grandmother's tomb, the root of the world, a dragon's gizzard]}
  effects: [morale: -1]
  then: [{one_of: [pebble_seller_confesses, pebbles_tried_without_pebbles], seasons: 1d4+1}]
# The cure works, since it boils the water. The rogue confesses, people stop, and the fever returns.
- id: pebble_seller_confesses
  system: life
  tags: [scandal]
  topics: [plague]
  weight: 20
  keep: [saint]
  cast: {culprit: {same_as: trigger.quack}}
  effects: [mark: {name: disgraced, on: culprit}, morale: -1]
  then: [{one_of: [pebble_seller_made_to_lie], seasons: 1}]
# A healer makes the reformed rogue take the confession back.
- id: pebble_seller_made_to_lie
  system: life
  interest: 3
  tags: [deed_plague]
  topics: [plague]
  keep: [saint]
  cast: {quack: {same_as: trigger.culprit}, healer: {prefers: [healer, honest]}}
  effects: [unmark: {name: disgraced, on: quack}, gain: {healing: 1}, tie: {kind: friend, from: healer, to: quack, mutual: true}]
# Someone too poor for a pebble boils the water anyway, and stays well.
- id: pebbles_tried_without_pebbles
  system: life
  topics: [plague]
  keep: [quack]
  cast: {pauper: {prefers: [proud, humble, porter]}}
  effects: [gain: {healing: 1}, tie: {kind: grudge, from: quack, to: pauper}]

# Something old is opened, and those who were there begin to slow down.
- id: slows_come_up_from_below
  system: life
  interest: 3
  after:
    any_of: [old_hearth, beast_bones, empty_niches, wall_of_hands, laid_table, ribbed_hall, foul_vault, old_ice, knee_high_town, old_prison]
    seasons: 1d2
    chance: 2
  once: true
  tags: [sickness]
  topics: [plague]
  when: {population: {min: 20}, not_happened: [learned_mending_song]}
  keep: [place]
  cast: {healer: {prefers: [healer, curious, bold]}}
  numbers: {sick: 1d4+3}
  effects: [morale: -1]
  then: [{one_of: [healer_catches_the_slows], seasons: 1}]
# The healer catches it on purpose, to learn what it is like from inside.
- id: healer_catches_the_slows
  system: life
  topics: [plague]
  keep: [healer]
  effects: [mark: {name: withdrawn, on: healer}]
  then: [{one_of: [slows_cured_by_temper, healer_stops_mid_word], seasons: 1d2}]
# Someone's insult makes the healer angry, and anger is the cure.
- id: slows_cured_by_temper
  system: life
  interest: 3
  weight: 14
  tags: [deed_plague]
  topics: [plague]
  keep: [healer]
  cast: {boor: {prefers: [harsh, honest, hot_tempered]}}
  effects: [morale: 2, unmark: {name: withdrawn, on: healer}, name: {of: boor, as: [the Physic, the Bitter Dose]}]
# The healer writes down the cure, too slowly to be saved by it.
- id: healer_stops_mid_word
  system: life
  interest: 3
  tags: [deed_plague]
  topics: [plague, grief]
  cast: {victim: {same_as: trigger.healer}}
  effects: [die: victim, gain: {healing: 1}]
