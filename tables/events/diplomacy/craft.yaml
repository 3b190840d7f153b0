# A neighbour that envies dwarven work borrows a master for a year.
- id: master_lent_abroad
  system: diplomacy
  arises: faction
  once: true
  weight: 30
  when: {year: {min: 8}, population: {min: 22}}
  cast:
    faction: {kind: faction, want: [craft], people: [humans, elves, shirelings, mothkin], no_mark: [enemy, estranged]}
    master: {married: false, prefers: [smith, mason, jeweller, masterwork]}
  effects: [goods: 1d6+2, stance: {of: faction, by: 2}, leave: master]
  then: [{one_of: [master_teaches_sweeping, master_writes_of_windows], seasons: 4}]

# The master comes home, having taught the real secret, which nobody wanted.
- id: master_teaches_sweeping
  system: diplomacy
  keep: [faction]
  cast: {master: {same_as: trigger.master, status: away}}
  effects: [come_back: master, name: {of: master, as: [the Besom, the Sweeper]}, gain: {trade: 1}]

# The master stays, and writes home about the wages. Others follow.
- id: master_writes_of_windows
  system: diplomacy
  interest: 3
  keep: [faction]
  cast:
    faction: {kind: faction, no_mark: [enemy]}
    master: {same_as: trigger.master, status: away}
  effects: [departures: 1d4+3, morale: "-1"]
  then: [{one_of: [window_cut_to_keep_them, leaving_forbidden], decided: true, seasons: 1d6+2}]

# The Overseer competes, and has a window cut in the mountain.
- id: window_cut_to_keep_them
  system: diplomacy
  interest: 3
  favoured_by: [generous, curious, kind, merry]
  keep: [faction]
  cast:
    master: {same_as: trigger.master, status: away}
    overseer: {office: overseer}
  effects: [resources: "-8", gain: {cheer: 1}, morale: "2", come_back: master]

# The Overseer forbids anyone else to go, and so they go.
- id: leaving_forbidden
  system: diplomacy
  interest: 3
  tags: [blame]
  favoured_by: [harsh, proud, stubborn, greedy]
  keep: [faction]
  cast:
    master: {same_as: trigger.master, status: any}
    overseer: {office: overseer}
  effects: [departures: 2d4+3, morale: "-2"]
  then: [{one_of: [window_cut_to_keep_them, hold_moves_to_town], decided: true, seasons: 1d6+3}]

# Everyone who is left goes to live in the dwarves' street abroad.
- id: hold_moves_to_town
  system: diplomacy
  interest: 5
  weight: 9
  favoured_by: [idle, travel, stubborn]
  when: {year: {min: 25}}
  keep: [faction]
  cast:
    faction: {kind: faction, no_mark: [enemy]}
    master: {same_as: trigger.master, status: away}
    overseer: {office: overseer}
  effects: [end: left for better wages]
