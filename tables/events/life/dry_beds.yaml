# In dry country the seep that waters the beds fails. A shaft might reach water, if its diggers were fed.
- id: seep_runs_dry
  system: life
  interest: 3
  arises: chance
  weight: 34
  once: true
  tags: [scarcity]
  topics: [famine]
  when: {room: [mushroom_farm], land: [dry, hot], not_land: [wet, volcano], year: {min: 11}, population: {min: 25}}
  cast: {digger: {named: false, prefers: [miner, humble, kind]}}
  numbers: {gang: 1d3+3}
  details: {token: [a patch of cold rock, a thread of white root, a crust of salt, a smell of wet slate, a green stain, a bead of dew]}
  effects: [gain: {food: -12}, morale: -1]
  then: [{one_of: [diggers_eat_for_everyone, diggers_get_equal_shares], seasons: 1, decided: true}]
# The gang eats full meals in front of the hungry, and reaches the water.
- id: diggers_eat_for_everyone
  system: life
  interest: 4
  weight: 13
  favoured_by: [harsh, bold, diligent, depth]
  tags: [deed_famine]
  topics: [famine]
  keep: [digger, gang]
  effects: [gain: {food: 14}, morale: 1, name: {of: digger, as: [the Well-Fed, Two-Dinners]}]
# All starve alike, and the gang grows too weak to dig.
- id: diggers_get_equal_shares
  system: life
  interest: 3
  favoured_by: [kind, honest, humble, cautious]
  tags: [blame, scarcity]
  topics: [famine]
  keep: [digger, gang]
  cast: {overseer: {office: overseer}}
  effects: [morale: -1]
  then: [{one_of: [gravedigger_strikes_water, fall_to_want], seasons: 2}]
# The abandoned shaft is used as a grave, and in levelling its floor the digger breaks through.
- id: gravedigger_strikes_water
  system: life
  interest: 3
  weight: 14
  tags: [deed_famine]
  topics: [famine, grief]
  keep: [digger]
  numbers: {inches: 1d8+3}
  effects: [deaths: 1d3+2, gain: {food: 12}]
