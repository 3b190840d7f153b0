# Somebody makes a song of a great event. The narrator prints its verse after the passage.
- id: song_is_made
  system: culture
  interest: 3
  rest_years: 25
  after: {any_of: [sung], seasons: 1d6+1, chance: 8}
  cast:
    singer: {prefers: [singer, dreamy, glory], other_than: [trigger.hero, trigger.hopeful]}
    work: {kind: work, new: true, form: [song]}
  effects: [morale: 1]
  then:
    - {one_of: [song_has_it_wrong, song_is_banned, song_comes_back_foreign], seasons: 2d8, chance: 45}
    - {one_of: [song_tapped_through_rock, song_stops_a_brawl, song_at_a_deathbed], seasons: 4d20+36, chance: 40}

# A stickler proves that the song is wrong, and writes a true one.
- id: song_has_it_wrong
  system: culture
  once: true
  keep: [work, singer]
  cast: {stickler: {age: adult, prefers: [honest, scribe, stubborn]}}
  numbers: {errors: 2d6+7}
  details: {slip: [the weather, the time of day, who spoke first, the order of events]}
  effects: [tie: {kind: grudge, from: stickler, to: singer}]
  then: [{one_of: [true_song_becomes_lullaby, stickler_remembers_the_song], seasons: 3d8}]

# The corrected version finds its use.
- id: true_song_becomes_lullaby
  system: culture
  keep: [work, stickler]
  numbers: {verses: 4d10+50}
  effects: [name: {of: stickler, as: [the Accurate, Sleepbringer, the Exact]}, morale: 1]

# Asked for the facts years later, the stickler gives the song's.
- id: stickler_remembers_the_song
  system: culture
  keep: [work, stickler, singer, slip]
  effects: [untie: {kind: grudge, from: stickler, to: singer}]

# The Overseer hears a slight in the song, and forbids it.
- id: song_is_banned
  system: culture
  weight: 7
  interest: 3
  once: true
  when: {not_happened: [tyrant_is_not_heard]}  # that song is about an Overseer
  keep: [work, singer]
  cast: {overseer: {office: overseer}}
  effects: [morale: -1, tie: {kind: grudge, from: singer, to: overseer}]
  then: [{one_of: [banned_song_in_the_hammers, banned_singer_walks_out], seasons: 1d3}]

# The hold works in time to it, until the Overseer is caught humming.
- id: banned_song_in_the_hammers
  system: culture
  interest: 3
  weight: 12
  keep: [work, singer, overseer]
  cast: {overseer: {office: overseer}}
  effects: [morale: 2, untie: {kind: grudge, from: singer, to: overseer}]

# The singer sings it from one step outside the Overseer's writ, and keeps walking.
- id: banned_singer_walks_out
  system: culture
  interest: 3
  keep: [work, singer, overseer]
  cast: {overseer: {office: overseer}}
  effects: [mark: {name: exiled, on: singer}, leave: singer, morale: -1]
  then: [{one_of: [song_comes_back_foreign], seasons: 3d8}]

# A visitor sings the hold its own song, as an ancient air of another country.
- id: song_comes_back_foreign
  system: culture
  once: true
  keep: [work]
  cast:
    faction: {kind: faction, stance: {min: -3, max: 10}, no_mark: [enemy]}
    visitor: {kind: foreigner, new: true, of: faction, title: carter}
  details: {theme: [a goose, a miller's daughter, the price of herring, a lost hat]}
  effects: [stance: {of: faction, by: 1}]

# Decades on, a dwarf behind a roof fall taps the old song, and is found by it.
- id: song_tapped_through_rock
  system: culture
  interest: 3
  once: true
  topics: [burial_alive]
  when: {depth: {min: 3}}
  keep: [work]
  cast:
    trapped: {prefers: [miner]}
    listener: {prefers: [singer, shy, patient]}
  numbers: {days: 1d3+2}
  effects: [tie: {kind: debt, from: trapped, to: listener}, morale: 1]

# Decades on, the old song is started just as a quarrel is coming to blows.
- id: song_stops_a_brawl
  system: culture
  weight: 25
  interest: 3
  once: true
  keep: [work]
  cast:
    hothead: {has_tie: [grudge]}
    rival: {target_of: {grudge: hothead}}
    child: {age: child}
  effects: [untie: {kind: grudge, from: hothead, to: rival, mutual: true}, morale: 1]

# Decades on, an elder who has lost every name still has the song.
- id: song_at_a_deathbed
  system: culture
  once: true
  topics: [grief]
  keep: [work]
  cast:
    elder: {age: elder}
    sitter: {prefers: [kind, healer, patient]}
  effects: [die: elder]
