# The miner whose warning was ignored shuts the door on the flood, from the inside.
- id: door_shut_within
  system: dig
  interest: 4
  once: true
  tags: [sung, deed_sacrifice, blame]
  topics: [drowning]
  after: {any_of: [flood], chance: 24}
  when: {trigger: [blame], not_trigger: [door_held]}
  keep: [place]
  cast: {victim: {same_as: trigger.miner}, overseer: {same_as: trigger.overseer, office: overseer}}
  effects: [die: victim, name: {of: place, as: [Door], after: victim}]
  then: [{one_of: [door_knocked_on, door_penance], seasons: 2d6+2, chance: 75}]
# The miners take to knocking as they pass.
- {id: door_knocked_on, system: dig, keep: [place], cast: {lost: {same_as: trigger.victim, status: dead}}, effects: [gain: {watch: 1}]}
# The Overseer who gave the order lays down the office and takes the dead miner's place.
- id: door_penance
  system: dig
  interest: 3
  weight: 7
  keep: [place]
  cast: {lost: {same_as: trigger.victim, status: dead}, penitent: {same_as: trigger.overseer, office: overseer}}
  effects: [dismiss: penitent, morale: 1]

# A miner who was proved right has to live with it.
- id: warner_vindicated
  system: dig
  after: {any_of: [flood, magma_flow, gas_leak, cave_in], seasons: 1d2, chance: 10}
  when: {trigger: [blame]}
  keep: [miner]
  effects: [name: {of: miner, as: [Told-You, Wall-Ear, the Unheeded]}]
  then: [{one_of: [warner_given_whistle, warner_fined, warner_hears_everything], seasons: 1d6, decided: true}]
# The miner is given the right to stop any work.
- {id: warner_given_whistle, system: dig, tags: [deed_justice], favoured_by: [humble, honest, kind, cautious], keep: [miner], effects: [gain: {watch: 1}, morale: 1, mark: {name: may_stop_work, on: miner}]}
# The Overseer finds that the warning was not loud enough.
- id: warner_fined
  system: dig
  interest: 3
  favoured_by: [proud, sly, harsh, vain]
  keep: [miner]
  cast: {overseer: {office: overseer}}
  effects: [tie: {kind: grudge, from: miner, to: overseer}, morale: -1]
# The miner now hears disaster in every wall.
- {id: warner_hears_everything, system: dig, keep: [miner], effects: [resources: -2d4]}

# A heeded warning is followed by nothing, and the miner is laughed at.
- id: warner_mocked
  system: dig
  after: {any_of: [warning_heeded], seasons: 1d4+1, chance: 12}
  when: {not_happened: [heeded_wall_goes]}
  keep: [miner, place]
  inherits: true
  effects: [name: {of: miner, as: [the Timid, Tiptoe, the Wall's Friend]}]
  then: [{one_of: [mocked_warner_drills, heeded_wall_goes], seasons: 2d4}]
# The miner goes alone to drill the wall, for proof, and dies of being right.
- id: mocked_warner_drills
  system: dig
  interest: 3
  keep: [place]
  inherits: true
  cast: {victim: {same_as: trigger.miner}}
  effects: [die: victim, morale: -1]
# The abandoned heading gives way with nobody in it.
- id: heeded_wall_goes
  system: dig
  once: true
  after: {any_of: [warning_heeded], seasons: 2d6+8, chance: 7}
  keep: [miner, place]
  inherits: true
  numbers: {spared: 1d4+3}
  effects: [morale: 2]

# Disasters leave names on the map.
- id: flood_place_named
  topics: [drowning]
  system: dig
  interest: 1
  rest_years: 10
  after: {any_of: [flood], seasons: 1d2, chance: 60}
  keep: [place]
  cast: {place: {kind: place, same_as: trigger.place, named: false}}
  effects: [name: {of: place, as: [the Drowned Stair, the Long Drink, the Wet End, the Cold Bath, the Lost Lamps]}]
- id: burnt_place_named
  system: dig
  interest: 1
  rest_years: 10
  after: {any_of: [magma_flow], seasons: 1d2, chance: 60}
  cast: {place: {kind: place, same_as: trigger.place, named: false}}
  effects: [name: {of: place, as: [the Oven, the Red Stair, the Short Cut, the Hob]}]
- id: fall_place_named
  system: dig
  interest: 1
  rest_years: 10
  after: {any_of: [cave_in, gas_leak], seasons: 1d2, chance: 45}
  when: {not_trigger: [hollow_underfoot]}
  cast: {lost: {same_as: trigger.victim, status: dead}, place: {kind: place, same_as: trigger.place, named: false}}
  effects: [name: {of: place, as: [Rest, Last Shift, Corner], after: lost}]
