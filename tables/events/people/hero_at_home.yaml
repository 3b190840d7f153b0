# A hero's spouse will not cheer, and asks one question. A deed done in a moment leaves no time to wait.
- id: spouse_will_not_cheer
  system: people
  interest: 3
  once: true
  after: {any_of: [heroic], seasons: 1, chance: 4}
  when: {not_trigger: [coward_runs_again, orphan_knows_the_signs, listener_breaks_the_vow, rope_is_held]}
  keep: [hero]
  cast:
    hero: {mark: [hero], no_mark: [withdrawn, maimed]}
    singer: {spouse_of: hero}
  details: {chore: [shelling peas, darning socks, scouring a pan, winding wool, folding sheets, greasing boots, peeling turnips]}
  then: [{one_of: [spouse_sings_of_waiting], seasons: 1d4+2}]
# The spouse makes a song with no deed in it. Its verse is that of the event before.
- id: spouse_sings_of_waiting
  system: culture
  interest: 3
  keep: [hero, singer, chore]
  cast: {work: {kind: work, new: true, form: [song]}}
  effects: [morale: 1]
  then: [{one_of: [hero_stops_at_the_door, hero_lets_another_go], seasons: 3d6+6}]
# At the next alarm the hero thinks of home, and goes all the same.
- id: hero_stops_at_the_door
  system: people
  interest: 3
  weight: 14
  topics: [burning]
  keep: [hero, singer]
  effects: [morale: 1]
# The hero stays at home, and learns what waiting is, for the spouse has gone instead.
- id: hero_lets_another_go
  system: people
  interest: 3
  keep: [hero, singer, chore]
  cast: {singer: {no_mark: [maimed]}}
  effects: [morale: 1, mark: {name: hero, on: singer}]

# A sick child promises to stay for the end of a hero's tale, so the teller never gets to it.
- id: tale_spun_out_for_a_child
  system: culture
  interest: 3
  once: true
  topics: [child_peril]
  after: {any_of: [heroic], seasons: 2d6+2, chance: 2}
  cast:
    hero: {same_as: trigger.hero, no_mark: [withdrawn]}
    child: {age: child, unrelated_to: hero}
    teller: {no_mark: [hero], prefers: [kind, shy, healer, patient]}
    work: {kind: work, new: true, form: [tale]}
  numbers: {nights: 3d10+30}
  details: {delay: [lost boot, knotted lace, talkative aunt, goat on the stair, missing button, burnt porridge pot, stuck drawer]}
  then: [{one_of: [child_knew_the_ending, child_asks_for_the_ending], seasons: 1}]
# The child mends, and had known the story all along.
- id: child_knew_the_ending
  system: people
  interest: 3
  weight: 18
  keep: [hero, child, teller, delay]
  effects: [morale: 1, tie: {kind: friend, from: child, to: teller, mutual: true}]
# The child is tired, and the hero comes to finish it.
- id: child_asks_for_the_ending
  system: people
  interest: 4
  weight: 7
  topics: [child_peril, grief]
  keep: [hero, child, teller, delay]
  effects: [die: child, morale: -1, tie: {kind: friend, from: hero, to: teller, mutual: true}]

# The miners touch a hero for luck, until the hero will have no more of it.
- id: hero_touched_for_luck
  system: dig
  once: true
  after: {any_of: [heroic], seasons: 1d4+2, chance: 2}
  when: {population: {min: 20}}
  keep: [hero]
  cast: {hero: {no_mark: [withdrawn, maimed]}}
  details: {spot: [left elbow, top button, right ear, belt buckle, nose, left shoulder]}
  then: [{one_of: [luck_withheld_for_a_day], seasons: 1d4+1}]
# On the one morning that the hero stays away, a rope parts.
- id: luck_withheld_for_a_day
  system: dig
  interest: 3
  keep: [hero, spot]
  cast: {faller: {unrelated_to: hero, no_mark: [hero], prefers: [miner]}}
  effects: [mark: {name: maimed, on: faller}, morale: -1]
  then: [{one_of: [luck_turns_out_to_be_looking], seasons: 1d4+5}]
# The hero goes back, and uses the moment of each touch to look over that miner's gear.
- id: luck_turns_out_to_be_looking
  system: dig
  interest: 3
  keep: [hero, faller, spot]
  effects: [gain: {peril: -1}, tie: {kind: friend, from: faller, to: hero, mutual: true}]

# Nobody will contradict a hero, who says sillier and sillier things in the hope of it.
- id: hero_is_never_contradicted
  system: people
  once: true
  after: {any_of: [heroic], seasons: 1d4+2, chance: 3}
  keep: [hero]
  cast: {hero: {no_mark: [withdrawn]}}
  details:
    claim: [bats are a kind of mushroom, stairs are longer at night, goats can read, the moon is made of tin, cheese grows in seams, echoes can be pickled, slate is only old bread]
  then: [{one_of: [hero_is_called_a_fool, hold_digs_on_a_heros_word], seasons: 1d4+1}]
# One dwarf says that it is rubbish.
- id: hero_is_called_a_fool
  system: people
  interest: 3
  keep: [hero, claim]
  cast: {critic: {unrelated_to: hero, prefers: [honest, harsh, hot_tempered]}}
  effects: [morale: 1, tie: {kind: friend, from: hero, to: critic, mutual: true}]
# The hero names the stupidest place to dig, and the hold digs there.
- id: hold_digs_on_a_heros_word
  system: dig
  interest: 3
  keep: [hero]
  details: {oracle: [a sneeze, a dropped spoon, an itching foot, a crack in a biscuit, a dream about soup, a beetle's walk]}
  effects: [urge: 1, resources: -1d4]
