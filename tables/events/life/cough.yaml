# A carter coughs at the gate, and a healer asks for the sick to be shut away.
# Like the fevers, it has a cure of its own, so it spares a hold that has the mending song.
- id: cough_comes_by_cart
  system: life
  interest: 3
  arises: chance
  weight: 4
  once: true
  tags: [sickness]
  topics: [plague]
  when: {year: {min: 11}, population: {min: 25}, not_happened: [learned_mending_song]}
  cast: {faction: {kind: faction, stance: {min: -3, max: 10}, no_mark: [enemy]}, healer: {prefers: [healer, honest]}}
  numbers: {sick: 1d4+5}
  details: {illness: [slate cough, grey whistle, carter's lung]}
  effects: [morale: -1]
  then: [{one_of: [sick_shut_behind_a_door, cough_called_dust], decided: true}]
# The sick are shut away for forty days, and one who is well goes in to nurse them.
- id: sick_shut_behind_a_door
  system: life
  interest: 3
  favoured_by: [cautious, harsh, patient, diligent]
  tags: [heroic, deed_plague]
  topics: [plague]
  keep: [illness, sick]
  cast: {hero: {prefers: [idle, shy, gloomy], no_mark: [hero]}}
  effects: [mark: {name: hero, on: hero}, mark: {name: withdrawn, on: hero}, goods: -1d4]
  then: [{one_of: [sickroom_asks_for_longer, nurse_is_the_last_case], seasons: 1}]
# All recover, and have been so happy in there that they ask for another week.
- id: sickroom_asks_for_longer
  system: life
  topics: [plague]
  keep: [hero, illness]
  effects: [morale: 2, unmark: {name: withdrawn, on: hero}]
# The sick recover. The nurse has caught it, and bolts the door behind them.
- id: nurse_is_the_last_case
  system: life
  interest: 3
  weight: 7
  tags: [deed_sacrifice]
  topics: [plague, grief]
  keep: [illness]
  cast: {victim: {same_as: trigger.hero}}
  effects: [die: victim, morale: -1]
# The Overseer rules that it is only dust, and it goes through the hold.
- id: cough_called_dust
  system: life
  interest: 3
  favoured_by: [greedy, proud, stubborn, merry]
  tags: [blame, sickness, disaster]
  topics: [plague]
  keep: [illness, healer]
  cast: {overseer: {office: overseer}}
  effects: [deaths: 1d4+2, morale: -2, tie: {kind: grudge, from: healer, to: overseer}]
  then: [{one_of: [healer_chalks_the_draught], seasons: 1}]
# The healer shows that the sickness follows the air, and begs everyone to go outside.
- id: healer_chalks_the_draught
  system: life
  topics: [plague]
  keep: [illness, healer]
  then: [{one_of: [hold_sleeps_under_the_sky, fall_to_plague], seasons: 1, decided: true}]
# The whole hold camps out of doors, hates it, and lives.
- id: hold_sleeps_under_the_sky
  system: life
  interest: 3
  weight: 17
  favoured_by: [humble, kind, bold, curious]
  tags: [deed_plague]
  topics: [plague]
  keep: [illness, healer]
  effects: [morale: 1, resources: -2d4, gain: {healing: 1}, name: {of: healer, as: [the Draughty, Open-Door]}]
# They stay below, and the cough takes them all.
- id: fall_to_plague
  system: life
  interest: 5
  favoured_by: [stubborn]
  topics: [plague, grief]
  when: {year: {min: 11}}
  keep: [illness, healer]
  effects: [die: healer, end: emptied by plague]
