# Someone robs the burial club.
- id: burial_club_robbed
  system: people
  once: true
  secret: true
  arises: chance
  weight: 3
  when: {year: {min: 6}, population: {min: 20}}
  cast: {thief: {prefers: [greedy, sly, wealth, jealous]}}
  numbers: {coins: 6d10+50}
  effects: [goods: -1d4]
  then: [{one_of: [wrong_dwarf_banished]}]
# The dwarf who kept the box is banished for it.
- id: wrong_dwarf_banished
  system: people
  interest: 3
  tags: [scandal]
  keep: [thief, coins]
  cast:
    ruler: {office: overseer}
    culprit: {married: false, no_mark: [pledged, hero], unrelated_to: thief, prefers: [shy, honest, gloomy]}
  effects: [{mark: {name: banished_for_theft, on: culprit}}, {leave: culprit}, {morale: -1}]
  then: [{one_of: [stolen_coins_never_spent], seasons: 4d8+12, chance: 70}]
# The money is found, unspent, in the real thief's keeping, and the thief is sent to fetch the exile.
- id: stolen_coins_never_spent
  system: people
  interest: 4
  reveals: true
  tags: [scandal, deed_justice]
  keep: [coins]
  cast:
    culprit: {same_as: trigger.thief, no_mark: [maimed, withdrawn]}
    exile: {same_as: trigger.culprit, status: away}
  effects: [{mark: {name: disgraced, on: culprit}}, {goods: 1d4}, {leave: culprit}]
  then: [{one_of: [wronged_exile_comes_home, wronged_exile_stays_away], seasons: 1d4+2}]
# The exile returns, on terms.
- id: wronged_exile_comes_home
  system: people
  interest: 3
  weight: 15
  cast: {culprit: {same_as: trigger.culprit, status: away}, exile: {same_as: trigger.exile, status: away}}
  effects:
    - come_back: culprit
    - {come_back: exile, morale: 2}
    - unmark: {name: banished_for_theft, on: exile}
    - tie: {kind: debt, from: culprit, to: exile}
    - name: {of: exile, as: [the Honest, Cleanhands]}
# The exile has a better life elsewhere.
- id: wronged_exile_stays_away
  system: people
  cast: {culprit: {same_as: trigger.culprit, status: away}, exile: {same_as: trigger.exile, status: away}}
  effects: [come_back: culprit, morale: -1]

# A dwarf hollows out the hold's pound weight.
- id: pound_weight_hollowed
  system: people
  once: true
  secret: true
  arises: chance
  weight: 3
  when: {year: {min: 5}, not_happened: [pound_found_light]}
  cast: {culprit: {prefers: [trader, baker, greedy, sly]}}
  effects: [goods: -1d4]
  then: [{one_of: [hold_grows_heavier], seasons: 2d4}]
# Everything weighs more than it did, and everyone is hungry.
- id: hold_grows_heavier
  system: people
  keep: [culprit]
  then: [{one_of: [pound_weight_floats], seasons: 3d8, chance: 70}]
# A child drops the weight in a bucket.
- id: pound_weight_floats
  system: people
  interest: 3
  reveals: true
  tags: [scandal]
  keep: [culprit]
  cast: {finder: {age: child, prefers: [curious]}}
  effects: [mark: {name: disgraced, on: culprit}]
  then: [{one_of: [cheat_paid_by_own_weight, cheat_put_out_of_the_gate], decided: true}]
# The cheat's rations are weighed out with it.
- id: cheat_paid_by_own_weight
  system: people
  weight: 20
  tags: [deed_justice]
  favoured_by: [sly, merry, kind]
  keep: [culprit]
  cast: {ruler: {office: overseer}}
  effects: [morale: 1]
# The cheat is banished.
- id: cheat_put_out_of_the_gate
  system: people
  favoured_by: [harsh, honest, hot_tempered]
  keep: [culprit]
  cast: {ruler: {office: overseer}}
  effects: [{mark: {name: exiled, on: culprit}}, {mark: {name: banished, on: culprit}}, {leave: culprit}]

# Out of envy, a dwarf greases a step, meaning a rival to look a fool.
- id: step_greased_for_a_rival
  system: people
  once: true
  secret: true
  arises: chance
  weight: 3
  when: {year: {min: 8}, population: {min: 25}}
  cast:
    target: {no_mark: [pledged], prefers: [merry, proud, vain]}
    killer: {unrelated_to: target, no_mark: [hero, pledged], prefers: [jealous, sly, vain]}
  then: [{one_of: [fatal_fall_on_the_stair]}]
  topics: [murder]
# It passes for an accident.
- id: fatal_fall_on_the_stair
  system: people
  keep: [killer]
  cast: {victim: {same_as: trigger.target}}
  effects: [{die: victim}, {morale: -1}]
  then: [{one_of: [handrail_for_every_stair], seasons: 2d4}]
# Someone gives years to putting rails on every stair, and is thought a saint.
- id: handrail_for_every_stair
  system: people
  keep: [killer]
  cast: {killer: {no_mark: [maimed]}, lost: {same_as: trigger.victim, status: dead}}
  effects: [{gain: {healing: 1}}, {name: {of: killer, as: [Handrail, the Good]}}]
  then: [{one_of: [benefactor_confesses_the_killing], seasons: 5d10+10, chance: 60}]
# Offered a statue, the benefactor confesses.
- id: benefactor_confesses_the_killing
  system: people
  interest: 4
  reveals: true
  tags: [scandal]
  cast:
    culprit: {same_as: trigger.killer, no_mark: [maimed, withdrawn]}
    lost: {same_as: trigger.lost, status: dead}
  effects: [{mark: {name: disgraced, on: culprit}}, {morale: -1}]
  topics: [murder]

# A settler arrives under the name of a master who died on the road.
- id: settler_takes_a_dead_name
  system: people
  secret: true
  after: {any_of: [settlers], chance: 1}
  once: true
  when: {year: {min: 5, max: 32}}
  cast: {impostor: {same_as: trigger.newcomer}}
  then: [{one_of: [famous_master_teaches_by_asking], seasons: 1d4}]
# The famous master will only ever ask pupils what they think.
- id: famous_master_teaches_by_asking
  system: people
  keep: [impostor]
  cast: {pupil: {prefers: [curious, diligent, learning]}}
  effects: [gain: {resources: 1}]
  then: [{one_of: [hold_swears_to_the_impostor], seasons: 4d10+16, chance: 65}]
# A visitor who knew the real master denounces the false one. The hold disagrees.
- id: hold_swears_to_the_impostor
  system: people
  interest: 3
  reveals: true
  keep: [impostor, pupil]
  cast: {impostor: {}, pupil: {}}
  effects: [{tie: {kind: debt, from: impostor, to: pupil}}, {morale: 1}]

# A dwarf breaks a relic while handling it, and makes a copy.
- id: relic_broken_and_copied
  system: people
  secret: true
  after: {any_of: [relic_found, relic_made], seasons: 3d6, chance: 5}
  once: true
  when: {not_happened: [relic_takes_first_owner, maker_swaps_in_a_copy, relic_made_before_the_dark]}
  cast:
    relic: {kind: relic, same_as: trigger.relic, form: [vessel, idol, jewel, lamp, instrument]}
    forger: {other_than: [trigger.maker], prefers: [curious, jeweller, smith, tinker]}
  then: [{one_of: [judge_praises_the_relic], seasons: 2d6}]
# A travelling judge of such things says that nobody living could make it.
- id: judge_praises_the_relic
  system: people
  keep: [relic, forger]
  effects: [morale: 1]
  then: [{one_of: [forger_is_not_believed], seasons: 4d8, chance: 60}]
# The forger cannot bear to go unpraised, and produces the pieces.
- id: forger_is_not_believed
  system: people
  interest: 3
  reveals: true
  tags: [scandal]
  keep: [relic]
  cast: {culprit: {same_as: trigger.forger, no_mark: [maimed, withdrawn]}}
  effects: [{gain: {goods: 1}}, {name: {of: culprit, as: [the Forger, Second-Hand]}}]

# A dwarf who was banished by sentence turns out to have been living just outside, quietly being useful.
- id: exile_found_keeping_the_road
  system: people
  once: true
  interest: 3
  arises: chance
  weight: 120
  cast:
    ruler: {office: overseer}
    exile: {status: away, mark: [exiled, banished]}
  then: [{one_of: [exile_let_in_to_get_warm, exile_left_on_the_road], seasons: 1d2, decided: true}]
# The Overseer finds a way round the sentence.
- id: exile_let_in_to_get_warm
  system: people
  weight: 20
  tags: [deed_justice]
  favoured_by: [kind, generous, sly]
  cast: {ruler: {office: overseer}, exile: {same_as: trigger.exile, status: away}}
  effects:
    - {come_back: exile, morale: 1, unmark: {name: exiled, on: exile}}
    - tie: {kind: debt, from: exile, to: ruler}
# The sentence stands.
- id: exile_left_on_the_road
  system: people
  favoured_by: [harsh, stubborn, proud]
  cast: {ruler: {office: overseer}, exile: {same_as: trigger.exile, status: away}}
  effects: [morale: -1]
