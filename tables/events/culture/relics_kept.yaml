# A dwarf who changed places with one of the dead makes something to be worth the exchange.
- id: relic_made_by_the_spared
  system: culture
  once: true
  interest: 3
  tags: [relic_made, deed_craft]
  topics: [grief]
  after: {any_of: [flood, magma_flow, gas_leak, battle_lost], seasons: 1d6+3, chance: 2}
  when: {trigger: [deaths]}
  cast:
    lost: {same_as: trigger.victim, status: dead, no_mark: [was_overseer]}
    maker: {unrelated_to: lost, prefers: [smith, lampwright, loyal, gloomy]}
    relic: {kind: relic, new: true, form: [lamp], maker: maker, held_by: maker}
  then: [{one_of: [spared_maker_faces_the_kin, spared_maker_takes_a_turn], seasons: 2d8+2}]

# The maker carries it to the dead dwarf's family, and is told to stop paying.
- id: spared_maker_faces_the_kin
  system: culture
  interest: 3
  weight: 14
  topics: [grief]
  keep: [maker, relic]
  cast:
    relic: {kind: relic, held_by: maker}
    lost: {same_as: trigger.lost, status: dead}
    mourner: {kin_of: lost}
  effects: [give: {relic: relic, to: mourner}, tie: {kind: friend, from: mourner, to: maker, mutual: true}]

# The maker takes every dangerous turn that is going, and at last one of them falls due.
- id: spared_maker_takes_a_turn
  system: culture
  interest: 3
  tags: [deed_sacrifice]
  topics: [grief]
  keep: [maker, relic]
  cast:
    maker: {no_mark: [maimed, withdrawn]}
    relic: {kind: relic, held_by: maker}
    lost: {same_as: trigger.lost, status: dead}
    saved: {unrelated_to: maker, prefers: [miner, mason]}
  effects: [give: {relic: relic, to: saved}, die: maker]

# A dwarf who is going blind cuts every grown face in the hold on one vessel, to keep them by touch.
- id: relic_made_before_the_dark
  system: culture
  once: true
  interest: 3
  tags: [relic_made, deed_craft]
  arises: chance
  weight: 9
  when: {year: {min: 15}}
  cast:
    maker:
      craft: [engraver, jeweller, potter, mason, smith, carpenter, tinker, cooper, lampwright]
      prefers: [engraver, jeweller, potter, masterwork]
    relic: {kind: relic, new: true, form: [vessel], maker: maker, held_by: maker}
  effects: [mark: {name: maimed, on: maker}]
  then: [{one_of: [blind_maker_adds_a_face, blind_maker_lends_a_face], seasons: 3d6+10}]

# A child is not on it, and the maker takes up the graver again.
- id: blind_maker_adds_a_face
  system: culture
  interest: 3
  keep: [maker, relic]
  cast: {relic: {kind: relic, held_by: maker}, child: {age: child}}
  effects: [morale: 1, tie: {kind: friend, from: maker, to: child, mutual: true}]

# Someone who can no longer picture a dead face is taught to find it with a finger.
- id: blind_maker_lends_a_face
  system: culture
  interest: 3
  topics: [grief]
  keep: [maker, relic]
  cast:
    relic: {kind: relic, held_by: maker}
    mourner: {mark: [bereaved]}
    lost: {status: dead, kin_of: mourner}
  effects: [give: {relic: relic, to: hold}, unmark: {name: bereaved, on: mourner}]
