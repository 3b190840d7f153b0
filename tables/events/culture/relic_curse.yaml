# The first owner of a found relic can look at nothing else.
- id: relic_takes_first_owner
  system: culture
  interest: 3
  once: true
  topics: [madness]
  after: {any_of: [relic_found], seasons: 1d4+3, chance: 8}
  when: {year: {min: 22}, not_happened: [found_relic_claimed_twice, relic_broken_and_copied]}
  keep: [relic]
  cast: {relic: {kind: relic}, owner: {prefers: [diligent, dreamy, greedy]}}
  effects:
    - give: {relic: relic, to: owner}
    - mark: {name: coveted_relic}
    - mark: {name: gazed_on_relic, on: owner}
    - mark: {name: withdrawn, on: owner}
    - name: {of: owner, as: [the Gazer, the Absent, Long-Look]}
  then: [{one_of: [relic_takes_second_owner], seasons: 1d4+2}]

# A friend takes it away for the owner's good, and dies looking at it.
- id: relic_takes_second_owner
  system: culture
  interest: 3
  tags: [omen]
  topics: [madness]
  keep: [relic, owner]
  cast: {relic: {kind: relic}, victim: {prefers: [kind, loyal, healer]}}
  effects:
    - give: {relic: relic, to: victim}
    - unmark: {name: withdrawn, on: owner}
    - die: victim
    - give: {relic: relic, to: hold}
  then: [{one_of: [relic_walled_up_blind, overseer_shows_the_relic], seasons: 1d2, decided: true}]

# The Overseer has it walled up by masons in blindfolds.
- id: relic_walled_up_blind
  system: culture
  tags: [deed_relic]
  favoured_by: [cautious, humble, pious]
  keep: [relic]
  cast:
    relic: {kind: relic}
    overseer: {office: overseer, no_mark: [gazed_on_relic]}
    place: {kind: place, named: false, depth: {min: 2}}
  effects: [give: {relic: relic, to: place}, name: {of: place, as: [the Blind Wall, Look-Away, the Crooked Wall]}]

# The Overseer takes it in charge, and decides that everyone should see it.
- id: overseer_shows_the_relic
  system: culture
  interest: 4
  weight: 12
  tags: [blame]
  topics: [madness]
  favoured_by: [proud, greedy, vain, curious, generous]
  keep: [relic]
  cast: {relic: {kind: relic}, overseer: {office: overseer, no_mark: [gazed_on_relic]}}
  effects: [give: {relic: relic, to: overseer}, resources: -2d4]
  then: [{one_of: [first_owner_carries_it_off, hold_lost_in_looking, relic_hidden_by_washing]}]

# The one dwarf who has already lost it once can bear to lose it again.
- id: first_owner_carries_it_off
  system: culture
  interest: 4
  tags: [deed_sacrifice, sung]
  keep: [relic]
  cast:
    relic: {kind: relic}
    owner: {mark: [gazed_on_relic]}
    place: {kind: place, named: false, depth: {min: 2}}
  effects:
    - give: {relic: relic, to: place}
    - die: owner
    - name: {of: place, as: [Leap, Step, Last Look], after: owner}

# A line of washing falls over it by accident, and the hold wakes.
- id: relic_hidden_by_washing
  system: culture
  interest: 3
  weight: 6
  keep: [relic]
  cast: {relic: {kind: relic}, place: {kind: place, named: false, depth: {min: 2}}}
  effects: [give: {relic: relic, to: place}, morale: -1]

# Everyone sits down in front of it.
- id: hold_lost_in_looking
  system: culture
  weight: 9
  interest: 5
  topics: [madness]
  when: {year: {min: 25}}
  keep: [relic, overseer]
  cast: {relic: {kind: relic}}
  effects: [end: spellbound]
