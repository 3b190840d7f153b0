# A widow or widower works for years at one thing, so as not to have finished with the dead.
- id: relic_made_in_grief
  system: culture
  once: true
  interest: 3
  tags: [relic_made, deed_craft]
  topics: [grief]
  after: {any_of: [deaths], seasons: 2d6+4, chance: 2}
  when:  # a sequel opens the grave, and these leave none
    not_trigger: [door_shut_within, pale_light_finder_stays, magma_flow, relic_tracker_lost, lamp_left_mourned, maw_answered]
  cast:
    lost: {same_as: trigger.victim, status: dead, no_mark: [remembered]}
    maker: {spouse_of: lost, married: false, no_mark: [maimed]}
    relic: {kind: relic, new: true, form: [lamp, vessel, instrument, jewel], maker: maker, held_by: maker}
  then: [{one_of: [grief_relic_buried, grief_relic_lent], seasons: 3d6}]

# The maker lays it in the grave, and is done.
- id: grief_relic_buried
  system: culture
  topics: [grief]
  keep: [maker, relic]
  cast:
    maker: {married: false}
    relic: {kind: relic, held_by: maker}
    lost: {same_as: trigger.lost, status: dead}
    place: {kind: place, named: false, depth: {min: 1}}
  effects:
    - give: {relic: relic, to: place}
    - unmark: {name: bereaved, on: maker}
    - name: {of: place, as: [Keepsake, Present, Due], after: lost}

# A child takes it to play with, and the maker lets it be used.
- id: grief_relic_lent
  topics: [grief]
  system: culture
  keep: [maker, relic]
  cast:
    maker: {married: false}
    relic: {kind: relic, held_by: maker}
    lost: {same_as: trigger.lost, status: dead}
    child: {age: child, unrelated_to: maker}
  effects:
    - give: {relic: relic, to: child}
    - unmark: {name: bereaved, on: maker}
    - tie: {kind: friend, from: maker, to: child, mutual: true}

# A tongue-tied dwarf makes a masterpiece instead of speaking.
- id: relic_made_for_love
  system: culture
  once: true
  interest: 3
  tags: [relic_made, deed_craft]
  arises: chance
  weight: 7
  when: {year: {min: 4}}
  cast:
    maker: {married: false, prefers: [shy, masterwork, jeweller, smith]}
    beloved: {could_marry: maker}
    relic: {kind: relic, new: true, form: [jewel, lamp, vessel, instrument], maker: maker, held_by: beloved}
  effects: [tie: {kind: love, from: maker, to: beloved}]
  then: [{one_of: [love_relic_sent_for_repair, love_relic_thanks_wrong_dwarf], seasons: 1d3}]

# The beloved keeps damaging it, for an excuse to call.
- id: love_relic_sent_for_repair
  system: culture
  interest: 3
  tags: [marriage]
  weight: 10
  keep: [maker, beloved, relic]
  numbers: {repairs: 1d6+5}
  effects: [wed: [maker, beloved], morale: 1]

# The gift was unsigned, and somebody else takes the thanks.
- id: love_relic_thanks_wrong_dwarf
  system: culture
  keep: [maker, beloved, relic]
  cast: {rival: {could_marry: beloved, prefers: [sly, vain, idle]}}
  effects: [wed: [rival, beloved], tie: {kind: grudge, from: maker, to: rival}]
  then: [{one_of: [love_relic_gives_up_its_name], seasons: 4d10+16}]

# Many years on, wear uncovers the maker's mark.
- id: love_relic_gives_up_its_name
  system: culture
  interest: 3
  keep: [maker, beloved, relic]
  cast: {rival: {same_as: trigger.rival}, relic: {kind: relic, held_by: beloved}}
  effects: [tie: {kind: friend, from: beloved, to: maker, mutual: true}]

# A dwarf with a grudge makes something perfect, purely to be seen by one person.
- id: relic_made_for_spite
  system: culture
  once: true
  interest: 3
  tags: [relic_made, deed_craft]
  arises: chance
  weight: 5
  when: {not_happened: [relic_made_in_rivalry]}
  cast:
    maker: {has_tie: [grudge]}
    rival: {target_of: {grudge: maker}, no_mark: [maimed]}
    relic: {kind: relic, new: true, maker: maker, held_by: maker}
  then: [{one_of: [rival_finds_the_flaw, rival_loves_the_relic], seasons: 1d4}]

# Two dwarves dispute who has the better hands, and one settles it.
- id: relic_made_in_rivalry
  system: culture
  once: true
  interest: 3
  tags: [relic_made, deed_craft]
  arises: chance
  weight: 7
  when: {room: [forge], not_happened: [relic_made_for_spite]}
  cast:
    maker: {prefers: [smith, proud, masterwork]}
    rival: {prefers: [smith, jeweller, jealous]}
    relic: {kind: relic, new: true, form: [weapon, armour, tool], maker: maker, held_by: maker}
  effects: [tie: {kind: grudge, from: maker, to: rival}]
  then: [{one_of: [rival_finds_the_flaw, rival_loves_the_relic], seasons: 1d4}]

# The rival says one word, and the maker hunts for the fault until the thing goes down a shaft.
- id: rival_finds_the_flaw
  system: culture
  interest: 3
  weight: 11
  keep: [maker, rival, relic]
  cast:
    relic: {kind: relic, held_by: maker}
    place: {kind: place, named: false, depth: {min: 2}}
  effects: [give: {relic: relic, to: place}]
  then: [{one_of: [rival_brings_up_the_relic, stranger_brings_up_the_relic], seasons: 4d10+8}]

# The rival admires it with a whole heart, which ruins everything.
- id: rival_loves_the_relic
  system: culture
  keep: [maker, rival, relic]
  cast: {relic: {kind: relic, held_by: maker}}
  effects:
    - give: {relic: relic, to: rival}
    - untie: {kind: grudge, from: maker, to: rival, mutual: true}

# The rival has searched for years, to own that there was no flaw.
- id: rival_brings_up_the_relic
  system: culture
  interest: 3
  tags: [deed_relic]
  weight: 30
  keep: [maker, rival, relic, place]
  cast: {rival: {no_mark: [maimed, withdrawn]}, relic: {kind: relic, held_by: place}}
  effects:
    - give: {relic: relic, to: maker}
    - untie: {kind: grudge, from: maker, to: rival, mutual: true}
    - tie: {kind: friend, from: maker, to: rival, mutual: true}

# Someone too young to know finds it, and it is taken for the work of the ancients.
- id: stranger_brings_up_the_relic
  system: culture
  tags: [deed_relic]
  keep: [relic, place]
  cast:
    relic: {kind: relic, held_by: place}
    maker: {same_as: trigger.maker, status: any}
    finder: {prefers: [miner, curious], other_than: [trigger.rival]}
  effects: [give: {relic: relic, to: hold}]
