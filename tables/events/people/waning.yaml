# A small hold in low spirits takes one more blow, and the first households leave.
- id: households_lose_heart
  system: people
  interest: 3
  once: true
  after: {any_of: [disaster, scarcity], seasons: 1d3+2, chance: 40}
  when: {year: {min: 12}, population: {min: 14, max: 32}, morale: {max: -1}, no_mark: [oppressed, divided]}
  cast: {stayer: {prefers: [stubborn, loyal, diligent]}}
  effects: [departures: 1d2+2, morale: -1]
  then: [{one_of: [leavers_talked_round, leavers_given_their_share], seasons: 1d2, decided: true}]
# The Overseer goes from door to door, asking each household for one more year.
- id: leavers_talked_round
  system: people
  interest: 3
  favoured_by: [stubborn, loyal, diligent, merry]
  keep: [stayer]
  cast: {overseer: {office: overseer}}
  effects: [morale: 3, tie: {kind: friend, from: stayer, to: overseer}]
# The Overseer will hold nobody, and divides the stores. Most take their share and go.
- id: leavers_given_their_share
  system: people
  interest: 4
  weight: 14
  favoured_by: [gloomy, generous, idle, shy, honest]
  keep: [stayer]
  cast: {overseer: {office: overseer}}
  effects: [departures: 2d4+12, goods: -3d6, resources: -2d6]
  then: [{one_of: [hold_dwindles, lamps_at_empty_doors], seasons: 1d3}]
# One who stayed has kept a lamp at every empty door, and word of it brings settlers.
- id: lamps_at_empty_doors
  system: people
  interest: 3
  weight: 5
  keep: [stayer]
  effects: [arrivals: 1d6+6, morale: 3, name: {of: stayer, as: [the Doorwarden, Lamps-for-All, the Expectant]}]
