# Victorious raiders chalk the gate like a ripe field, with a date to come back.
- id: gate_chalked
  system: fights
  interest: 3
  after: {any_of: [battle_lost], seasons: 1, chance: 80}
  when: {year: {min: 20}, not_trigger: [from_below]}
  keep: [foe]
  cast:
    foe:
      kind: foe
      monster: [goblin, brigand, kite_raider, hobgoblin, deserter, claim_jumper, sellsword, wrecker, ash_runner, boar_rider, sand_reiver, orc]
    reader: {prefers: [trader, hunter, curious]}
  then: [{one_of: [gate_made_good, gate_washed], seasons: 1, decided: true}]
# The hold spends all it has on the gate, and is ready.
- id: gate_made_good
  system: fights
  favoured_by: [cautious, diligent, humble]
  keep: [foe, reader]
  cast: {overseer: {office: overseer}}
  effects: [resources: -2d6, gain: {might: 5}]
  then: [{one_of: [chalk_falls_due], seasons: 5}]
# The Overseer has the mark washed off, and does nothing else.
- id: gate_washed
  system: fights
  interest: 3
  tags: [blame]
  favoured_by: [proud, greedy, idle, vain]
  keep: [foe, reader]
  cast: {overseer: {office: overseer}}
  effects: [tie: {kind: grudge, from: reader, to: overseer}]
  then: [{one_of: [fall_sacked, chalk_falls_due], seasons: 5}]
# The raiders keep their appointment.
- id: chalk_falls_due
  system: fights
  keep: [foe]
  effects: [attack: {assault: true}]
# They come with carts.
- id: fall_sacked
  system: fights
  interest: 5
  weight: 26
  when: {year: {min: 11}}
  keep: [foe]
  effects: [end: sacked]

# A creature that beat the hold comes back, and takes a passage for its own.
- id: monster_moves_in
  system: fights
  interest: 3
  after: {any_of: [battle_lost], seasons: 1d2, chance: 56}
  when: {year: {min: 22}}
  keep: [foe]
  cast:
    foe:
      kind: foe
      no_mark: [tracked]
      monster: [dragon, cave_bear, cave_troll, quill_cat, plough_badger, thatchback, weir_mother, cinder_boar, millstone_worm, lamp_mimic, glass_wyrm, gloom_moth, echo_maw, tally_crab, stair_serpent, slow_lion, gilt_urchin]
  effects: [morale: -1, mark: {name: moved_in, on: foe}]
  then: [{one_of: [monster_baited, monster_given_room], seasons: 1d2, decided: true}]
# One dwarf sits under a loosened roof as bait.
- id: monster_baited
  system: fights
  interest: 4
  tags: [heroic, triumph, deed_monster]
  favoured_by: [bold, sly, harsh, glory]
  keep: [foe]
  cast: {hero: {prefers: [patient, weaver, gloomy]}}
  effects: [slay: foe, resources: -1d6, morale: 2, mark: {name: hero, on: hero}, name: {of: hero, as: [the Bait, the Morsel]}]
# The Overseer will not risk a fight, and gives up one door after another.
- id: monster_given_room
  system: fights
  interest: 3
  tags: [blame]
  favoured_by: [cautious, idle, shy, quiet]
  keep: [foe]
  cast: {overseer: {office: overseer}}
  effects: [deaths: "1", morale: -1]
  then: [{one_of: [fall_emptied, monster_baited], seasons: 1d4+1}]
# There are no more doors to give up.
- id: fall_emptied
  system: fights
  interest: 5
  weight: 9
  keep: [foe]
  when: {year: {min: 22}}
  effects: [end: emptied by a monster]
