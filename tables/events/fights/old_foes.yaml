# A foe that was balked has spent the years since in practice.
- id: foe_returns_with_trick
  system: fights
  after: {any_of: [foe_barred, battle_lost], seasons: 4d8+4, chance: 25}
  keep: [foe]
  cast: {foe: {kind: foe, monster: [raider, old_dragon], laired: false}}
  details:
    ruse: [a forged letter from our mother hold, a cry for help in very fair dwarvish, a cartload of ale left in the road, our own dinner call]
  effects: [attack: {assault: true}]
# A beaten raider sends a whetstone to the one dwarf who drew blood.
- id: foe_sends_whetstone
  system: fights
  interest: 3
  after: {any_of: [battle_won], seasons: 1d4+2, chance: 28}
  keep: [foe]
  cast: {foe: {kind: foe, monster: [raider], laired: false}, rival: {no_mark: [deedless], prefers: [soldier, bold]}}
  effects: [tie: {kind: grudge, from: foe, to: rival}]
  then: [{one_of: [foe_calls_out_rival, old_foe_begs_shelter], seasons: 6d8+20}]
# The raider comes back alone for a single combat.
- id: foe_calls_out_rival
  system: fights
  interest: 3
  keep: [foe, rival]
  cast: {rival: {no_mark: [maimed, withdrawn]}}
  then: [{one_of: [rival_wins_duel, rival_falls_in_duel]}]
# The dwarf wins, and misses the whetstones.
- id: rival_wins_duel
  system: fights
  interest: 3
  tags: [heroic, triumph, deed_battle]
  keep: [foe]
  cast: {hero: {same_as: trigger.rival}}
  effects: [slay: foe, morale: 1, mark: {name: hero, on: hero}]
# The dwarf dies, and the raider carries the body to the gate.
- id: rival_falls_in_duel
  system: fights
  interest: 3
  weight: 7
  keep: [foe]
  cast: {victim: {same_as: trigger.rival}}
  effects: [die: victim, morale: -1]
# The raider comes back old and hunted, and asks for the only dwarf it knows.
- id: old_foe_begs_shelter
  system: fights
  interest: 3
  weight: 14
  keep: [foe, rival]
  cast: {rival: {no_mark: [withdrawn]}}
  then: [{one_of: [old_foe_taken_in, old_foe_turned_away], decided: true}]
# The raider ends its days as the hold's best critic of doors.
- id: old_foe_taken_in
  system: fights
  interest: 3
  favoured_by: [kind, generous, curious, sly]
  keep: [foe, rival]
  effects: [gain: {might: 2}, untie: {kind: grudge, from: foe, to: rival}, slay: foe]
# The gate stays shut, and the raider dies outside it.
- id: old_foe_turned_away
  system: fights
  interest: 3
  weight: 7
  favoured_by: [harsh, cautious, proud]
  keep: [foe, rival]
  cast: {overseer: {office: overseer}}
  effects: [slay: foe, tie: {kind: grudge, from: rival, to: overseer}]
