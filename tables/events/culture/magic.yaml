# Tired of lending a tool, a dwarf cuts the rune for "come back", and does not say what.
- id: rune_of_return_cut
  system: culture
  interest: 3
  arises: chance
  weight: 8
  once: true
  when: {knows: [runes], magic: {min: 2}}
  cast: {cutter: {prefers: [mage, engraver, curious]}}
  details: {loan: [stepladder, good chisel, jam pan, mallet]}
  then: [{one_of: [rune_brings_back_the_absent, rune_brings_back_words], seasons: 1d3}]

# It fetches home someone who had left.
- id: rune_brings_back_the_absent
  system: culture
  interest: 3
  weight: 25
  tags: [deed_magic, wonder]
  keep: [cutter, loan]
  cast: {wanderer: {status: away, mark: [exiled]}}
  effects: [come_back: wanderer, unmark: {name: exiled, on: wanderer}, tie: {kind: friend, from: cutter, to: wanderer, mutual: true}]

# Everything that the cutter ever said comes back too.
- id: rune_brings_back_words
  system: culture
  keep: [cutter, loan]
  effects: [name: {of: cutter, as: [the Civil, Softspoken, the Careful]}]

# A geomancer asks impassable rock to open, and it takes a hand in exchange.
- id: geomancer_opens_the_rock
  system: culture
  once: true
  interest: 3
  tags: [deed_magic]
  arises: chance
  weight: 30
  when: {knows: [geomancy], magic: {min: 3}, impassable: {min: 1}}
  cast: {mage: {prefers: [mage, depth, patient]}}
  effects: [breach: place, mark: {name: maimed, on: mage}]
  then: [{one_of: [geomancer_turns_to_stone, geomancer_buys_back_hand], seasons: 4d8}]

# The stone creeps, and the geomancer chooses where to stand.
- id: geomancer_turns_to_stone
  system: culture
  interest: 3
  keep: [mage, place]
  effects: [die: mage, name: {of: place, as: [Pillar, Post, Watch], after: mage}]

# The hold pays the rock back by weight.
- id: geomancer_buys_back_hand
  system: culture
  keep: [mage, place]
  effects: [resources: -2d4, unmark: {name: maimed, on: mage}]

# A geomancer sends a flood elsewhere, without asking where.
- id: geomancer_dismisses_flood
  system: culture
  interest: 3
  tags: [deed_magic]
  topics: [drowning]
  after: {any_of: [flood], seasons: 1d2, chance: 70}
  when: {knows: [geomancy], magic: {min: 3}, flooded: {min: 1}, not_happened: [water_keeps_rising]}
  cast: {place: {kind: place, fluid: water}, mage: {prefers: [mage, bold]}}
  effects: [drain: place, goods: -1d6]
  then: [{one_of: [dismissed_flood_turns_up], seasons: 1d4}]

# It comes up in a neighbour's best room, with the hold's things in it.
- id: dismissed_flood_turns_up
  topics: [drowning]
  system: culture
  tags: [insult]
  keep: [mage]
  cast: {faction: {kind: faction, no_mark: [enemy]}}
  effects: [stance: {of: faction, by: -2}]

# After an attack the gate is warded against ill will, and one of the hold cannot get in.
- id: ward_stops_one_of_ours
  system: culture
  interest: 3
  once: true
  after: {any_of: [attack], seasons: 1d3, chance: 22}
  when: {knows: [warding], not_trigger: [besieged], not_happened: [tyrant_counts_heads_nightly]}
  cast:
    barred: {has_tie: [grudge]}
    enemy: {target_of: {grudge: barred}}
    mage: {prefers: [mage, pious]}
  effects: [goods: -1d6, gain: {watch: 1}, mark: {name: withdrawn, on: barred}]
  then: [{one_of: [warded_dwarf_walks_in, warded_dwarf_walks_off], seasons: 1d2}]

# The enemy carries out dinner until the grudge wears through.
- id: warded_dwarf_walks_in
  system: culture
  weight: 15
  tags: [deed_magic]
  keep: [barred, enemy]
  effects:
    - untie: {kind: grudge, from: barred, to: enemy, mutual: true}
    - unmark: {name: withdrawn, on: barred}

# The barred dwarf would sooner keep the grudge.
- id: warded_dwarf_walks_off
  system: culture
  keep: [barred, enemy]
  effects: [unmark: {name: withdrawn, on: barred}, leave: barred]

# A scryer sees the hold empty, with dinner on the tables.
- id: scryer_sees_empty_hold
  system: culture
  interest: 3
  tags: [omen]
  arises: chance
  weight: 40
  once: true
  when: {knows: [scrying], magic: {min: 2}}
  cast: {seer: {prefers: [mage, gloomy, dreamy]}}
  effects: [morale: -1]
  then: [{one_of: [empty_hold_explained, seer_flees_the_vision], seasons: 3d6}]

# The day comes, and everyone has only gone up to look at the sky.
- id: empty_hold_explained
  system: culture
  interest: 3
  weight: 20
  tags: [wonder]
  keep: [seer]
  details: {sight: [a shower of falling stars, a rainbow by moonlight, green fire all over the northern sky]}
  effects: [morale: 2]

# The seer cannot bear the wait, and is the cause of the empty tables.
- id: seer_flees_the_vision
  system: culture
  keep: [seer]
  effects: [leave: seer]

# The mending song is sung through a sickness, and leaves the singer only a whisper.
- id: mending_song_spends_a_voice
  system: culture
  interest: 3
  tags: [deed_magic, deed_sacrifice]
  after: {any_of: [sickness, battle_lost], seasons: 1, chance: 60}
  when: {knows: [mending_song], magic: {min: 2}, not_trigger: [cough_comes_by_cart, gripes_take_the_potters_friends, fever_and_the_pebbles, slows_come_up_from_below, fever_stops_every_ear]}
  cast: {singer: {prefers: [singer, healer, kind]}, patient: {age: adult}}
  effects: [morale: 1, mark: {name: maimed, on: singer}, tie: {kind: debt, from: patient, to: singer}]
  then: [{one_of: [mended_dwarf_has_the_voice], seasons: 1d4+1}]

# The last one healed turns out to have the singing voice.
- id: mended_dwarf_has_the_voice
  system: culture
  keep: [singer, patient]
  effects: [tie: {kind: friend, from: singer, to: patient, mutual: true}]

# Cold light is kindled from a dwarf's own warmth, and the hold keeps a rota to give it back.
- id: cold_light_takes_warmth
  system: culture
  tags: [deed_magic]
  arises: chance
  weight: 5
  once: true
  when: {knows: [runes], room: [mushroom_farm]}
  cast: {kindler: {prefers: [mage, lampwright, shy]}}
  effects: [learn: cold_light, name: {of: kindler, as: [Coldhands, the Chilly, Frostbreath]}]
  then: [{one_of: [kindler_kept_warm], seasons: 1d3}]

# One name keeps turning up on the rota.
- id: kindler_kept_warm
  system: culture
  keep: [kindler]
  cast: {warmer: {unrelated_to: kindler, prefers: [hot_tempered, smith, baker]}}
  effects: [tie: {kind: friend, from: kindler, to: warmer, mutual: true}]

# An alchemist achieves transmutation, in the wrong direction.
- id: alchemist_makes_lead
  system: culture
  arises: chance
  weight: 3
  once: true
  when: {year: {min: 20}, goods: {min: 10}}
  cast: {alchemist: {prefers: [mage, curious, wealth]}}
  effects: [goods: -2d4, learn: alchemy]
  then: [{one_of: [lead_making_as_a_threat, alchemist_mends_the_drains], seasons: 1d6+1}]

# The Overseer mentions it to a rich neighbour, who pays to have it not done.
- id: lead_making_as_a_threat
  system: culture
  interest: 3
  tags: [deed_trade]
  keep: [alchemist]
  cast: {faction: {kind: faction, no_mark: [enemy]}, overseer: {office: overseer}}
  effects: [goods: 3d6, stance: {of: faction, by: -1}]

# It is at least very good lead.
- id: alchemist_mends_the_drains
  system: culture
  keep: [alchemist]
  effects: [gain: {healing: 1}, name: {of: alchemist, as: [the Plumber, Leadfinger, the Backward]}]
