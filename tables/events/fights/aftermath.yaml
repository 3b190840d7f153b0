# A dwarf cannot sleep after the fighting unless someone is on guard, so a neighbour sits outside.
- id: neighbour_guards_the_sleepless
  system: people
  once: true
  after: {any_of: [battle_won, battle_lost], seasons: 1d2, chance: 2}
  when: {population: {min: 30}}
  cast:
    sleeper: {married: false, prefers: [cautious, proud, soldier]}
    guard: {unrelated_to: sleeper, prefers: [kind, loyal, patient]}
  details: {arm: [ladle, broom, rolling pin, warming pan, coal shovel, chair leg, toasting fork]}
  effects: [tie: {kind: debt, from: sleeper, to: guard}]
  then: [{one_of: [night_guard_found_asleep, night_guard_dies_at_the_door], seasons: 2d4+5}]
# The sleeper finds the guard snoring, and takes over the watch.
- id: night_guard_found_asleep
  system: people
  interest: 3
  weight: 14
  keep: [sleeper, guard, arm]
  effects:
    - untie: {kind: debt, from: sleeper, to: guard}
    - tie: {kind: friend, from: sleeper, to: guard, mutual: true}
# The guard dies on the stool, and the sleeper has slept a night unguarded.
- id: night_guard_dies_at_the_door
  system: people
  interest: 3
  weight: 8
  topics: [grief]
  keep: [sleeper, guard, arm]
  effects: [die: guard, mark: {name: bereaved, on: sleeper}]

# A victory is acted every year, and somebody has to be the enemy.
- id: victory_acted_every_year
  system: culture
  once: true
  after: {any_of: [battle_won], seasons: 4, chance: 3}
  when: {trigger: [no_deaths], population: {min: 20}}
  cast:
    foe: {kind: foe, same_as: trigger.foe, status: any}
    player: {named: false, no_mark: [hero], prefers: [diligent, shy, stubborn]}
  details: {costume: [hearthrug, flour sack, painted bucket, wicker basket, bolster case, pony blanket]}
  then: [{one_of: [acted_enemy_wins], seasons: 20}]
# After years of study, the enemy wins.
- id: acted_enemy_wins
  system: fights
  interest: 3
  keep: [player, costume]
  cast: {ruler: {office: overseer}}
  details: {way: [a drain, an air shaft, the ash chute, the laundry hatch, a forgotten trial shaft, the back of a cupboard]}
  then: [{one_of: [acted_enemy_made_an_office, acted_enemy_told_to_lose], decided: true}]
# The player is told to keep trying, and the hold is the safer for it.
- id: acted_enemy_made_an_office
  system: fights
  favoured_by: [cautious, humble, curious, merry]
  keep: [player, ruler, costume]
  effects: [gain: {watch: 1}, name: {of: player, as: [the Enemy, the Menace, the Invader]}]
# The player is told to lose, and does it so well that the hold changes sides.
- id: acted_enemy_told_to_lose
  system: culture
  favoured_by: [proud, vain, stubborn, glory]
  keep: [player, ruler, costume]
  effects: [fashion: whim]

# The one dwarf who missed the fight has to hear everybody's account, and notices a gap in them.
- id: absentee_hears_every_account
  system: people
  interest: 3
  once: true
  after: {any_of: [battle_won], seasons: 1, chance: 4}
  when: {population: {min: 24}}
  cast: {hearer: {no_mark: [hero], prefers: [curious, patient, dreamy]}}
  numbers: {saved: 1d4+3}
  details:
    errand: [asleep with a cold, shut in a cupboard, in a far store counting candles, in the bath, out after a lost hen, in bed with earache]
  then: [{one_of: [unseen_rescuer_worked_out, unseen_rescuer_fits_nobody], seasons: 1d4+1}]
# One dwarf is in nobody's account, and does not want to be.
- id: unseen_rescuer_worked_out
  system: people
  interest: 3
  weight: 14
  keep: [hearer, saved]
  cast: {rescuer: {no_mark: [hero, disgraced], unrelated_to: hearer, prefers: [shy, humble, quiet]}}
  effects: [morale: 1, mark: {name: hero, on: rescuer}, tie: {kind: friend, from: hearer, to: rescuer, mutual: true}]
# Everyone living is accounted for, and the hold goes by the number of its dead.
- id: unseen_rescuer_fits_nobody
  system: people
  interest: 3
  weight: 10
  tags: [omen]
  when: {year: {min: 20}}
  keep: [hearer, saved]
  effects: [morale: 1]

# A defeat is reported abroad as a victory, and the neighbours ask to be taught.
- id: defeat_reported_as_victory
  system: diplomacy
  once: true
  after: {any_of: [battle_lost], seasons: 1d2+1, chance: 4}
  when: {trigger: [deaths], not_trigger: [sent]}
  cast:
    faction: {kind: faction, no_mark: [enemy]}
    writer: {prefers: [proud, vain, sly, scribe]}
  details:
    phrase: [a drawing of the enemy inward, a movement to better ground, a planned opening of the doors, a feint by the whole population, an advance to the rear galleries, a luring of the foe into the stores]
  then: [{one_of: [boaster_teaches_the_defeat], seasons: 1d4+2}]
# Faced with recruits who will stake their lives on it, the writer tells them what really happened.
- id: boaster_teaches_the_defeat
  system: diplomacy
  interest: 3
  keep: [writer, faction]
  cast: {faction: {kind: faction, no_mark: [enemy]}}
  numbers: {mistakes: 2d6+7}
  effects: [stance: {of: faction, by: -1}]
  then: [{one_of: [neighbours_saved_by_our_mistakes], seasons: 2d6+6}]
# The neighbours are attacked in their turn, and make none of those mistakes.
- id: neighbours_saved_by_our_mistakes
  system: diplomacy
  interest: 3
  keep: [faction, mistakes]
  cast:
    faction: {kind: faction, no_mark: [enemy]}
    writer: {same_as: trigger.writer}
  effects: [morale: 1, stance: {of: faction, by: 4}]
