# Events that the digging rules bring about. `offers` lists what each one supplies.
- {id: dig, system: dig, arises: rules, interest: 0, offers: {place: place}}
# Squares that a player left unsurveyed when the one beside them was dug.
- {id: survey, system: dig, arises: rules, interest: 0, offers: {squares: number}}

# A miner reads a discovery's `sign` in the wall of an undug square, before anyone breaks
# through. It is tagged sign_water, sign_magma, sign_gas, sign_collapse or sign_creature, and
# `urged` if the hold is digging to meet a promise, which is then its cause.
- id: warning
  system: dig
  arises: rules
  offers: {miner: dwarf, place: place}
  may_bear: [sign_water, sign_magma, sign_gas, sign_collapse, sign_creature, urged]
  then: [{one_of: [warning_heeded, warning_ignored, warning_overruled], decided: true}]
# Each of the three keeps the warning's tags.
- id: warning_heeded
  system: dig
  favoured_by: [cautious, kind, patient, humble]
  keep: [miner, place]
  inherits: true
  cast: {overseer: {office: overseer}}
- id: warning_ignored
  system: dig
  interest: 3
  tags: [blame]
  favoured_by: [greedy, stubborn, proud, bold, harsh]
  when: {not_trigger: [urged]}
  keep: [miner, place]
  inherits: true
  cast: {overseer: {office: overseer}}
  effects: [dig: place]
# The Overseer believes the miner, perhaps, but there is a promise to keep.
- id: warning_overruled
  system: dig
  interest: 3
  weight: 50
  tags: [blame]
  when: {trigger: [urged]}
  keep: [miner, place]
  inherits: true
  cast: {overseer: {office: overseer}}
  effects: [dig: place]

# Every way down is harder than the hold can dig; later, the miners get through.
- {id: rock_too_hard, system: dig, arises: rules, offers: {miner: dwarf, place: place}}
- {id: rock_yields, system: dig, arises: rules, offers: {miner: dwarf, place: place}}

# What `release` brings about. `place` is where it broke in, `squares` how many it filled and
# `rooms` the list of those it ruined. Tags: deaths (with `victim`) or no_deaths; rooms_lost;
# door_held; overwhelming, when it takes a third of the rooms; blame, after an unheeded warning,
# when `miner` is the one who gave it. `miner` is never among the dead.
- id: flood
  system: dig
  arises: rules
  interest: 4
  tags: [disaster, deed_flood]
  topics: [drowning]
  offers: {place: place, miner: dwarf, overseer: dwarf, victim: dwarf, dead: number, squares: number, rooms: list}
  may_bear: &harm [deaths, no_deaths, rooms_lost, door_held, overwhelming, blame]
  effects: [morale: -1]
- id: magma_flow
  system: dig
  arises: rules
  interest: 4
  tags: [disaster, deed_fire]
  topics: [burning]
  offers: {place: place, miner: dwarf, victim: dwarf, dead: number, squares: number, rooms: list}
  may_bear: *harm
  effects: [morale: -2]
- id: gas_leak
  system: dig
  arises: rules
  interest: 3
  tags: [disaster]
  offers: {place: place, miner: dwarf, victim: dwarf, dead: number, squares: number, rooms: list}
  may_bear: *harm
  effects: [morale: -1]
# Pumps clear the last of a flood (tag pumped), or the last of the gas disperses (tag aired).
- {id: drained, system: dig, arises: rules, interest: 1, offers: {place: place}, may_bear: [pumped, aired]}
- {id: draining, system: dig, arises: rules, interest: 0, offers: {place: place}}
