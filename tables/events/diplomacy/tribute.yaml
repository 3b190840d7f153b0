# A neighbour that wants tribute is promised bars which have not been dug yet.
- id: tribute_promised
  system: diplomacy
  interest: 3
  arises: faction
  weight: 40
  rest_years: 40
  when: {year: {min: 4}}
  cast:
    faction: {kind: faction, want: [tribute], no_mark: [enemy, owed, defied, bought_off, ally]}
    overseer: {office: overseer}
  numbers: {bars: 4d10+20}
  details: {metal: [silver, iron, copper]}
  effects: [mark: {name: owed, on: faction}, urge: "3", morale: "-1"]
  then: [{one_of: [bars_delivered, bars_fall_short, bars_refused, bars_cored_with_lead], decided: true, seasons: 1d6+5}]

# The Overseer, needled at table, sells metal that is still in the rock, and is paid in advance.
- id: bars_sold_unmined
  system: diplomacy
  interest: 3
  arises: faction
  once: true
  weight: 11
  when: {year: {min: 4}, overseer: [proud, greedy, vain, hot_tempered]}
  cast:
    faction: {kind: faction, no_mark: [enemy, owed, defied, ally, estranged]}
    overseer: {office: overseer}
  numbers: {bars: 4d10+20}
  details: {metal: [silver, iron, copper]}
  effects: [goods: "6", mark: {name: owed, on: faction}, urge: "3"]
  then: [{one_of: [bars_delivered, bars_fall_short, bars_refused, bars_cored_with_lead], decided: true, seasons: 1d6+5}]

# The debt is paid. The last bar is made up from one dwarf's own belongings.
- id: bars_delivered
  system: diplomacy
  weight: 14
  favoured_by: [honest, diligent, cautious, loyal]
  tags: [treaty, deed_treaty]
  when: {goods: {min: 10}}
  keep: [faction, bars, metal]
  cast:
    faction: {kind: faction, mark: [owed]}
    giver: {prefers: [generous, loyal, humble]}
  details: {keepsake: [lamp, kettle, beard comb, naming mug]}
  effects:
    - goods: "-10"
    - unmark: {name: owed, on: faction}
    - mark: {name: ally, on: faction}
    - stance: {of: faction, by: 3}

# The day comes and the hold has only part of what it promised.
- id: bars_fall_short
  system: diplomacy
  weight: 7
  favoured_by: [idle, dreamy, merry]
  keep: [faction, bars, metal]
  cast:
    faction: {kind: faction, mark: [owed]}
    bearer: {prefers: [trader, porter, honest]}
  numbers: {sent: 2d4+3}
  effects: [goods: "-3", unmark: {name: owed, on: faction}, stance: {of: faction, by: -2}]
  then: [{one_of: [treaty_torn_up, gate_mortgaged], seasons: 1d3}]

# The Overseer has the bars, and will not part with them.
- id: bars_refused
  system: diplomacy
  interest: 3
  weight: 4
  favoured_by: [proud, greedy, stubborn, hot_tempered]
  tags: [insult]
  keep: [faction, bars, metal]
  cast:
    faction: {kind: faction, mark: [owed]}
    overseer: {office: overseer}
  effects: [unmark: {name: owed, on: faction}, stance: {of: faction, by: -3}]
  then: [{one_of: [treaty_torn_up], seasons: 1d3}]

# The debt is paid in bars with lead hearts.
- id: bars_cored_with_lead
  system: diplomacy
  once: true
  weight: 3
  favoured_by: [sly, wealth]
  secret: true
  keep: [faction, bars, metal]
  cast:
    faction: {kind: faction, mark: [owed]}
    culprit: {prefers: [smith, sly]}
    overseer: {office: overseer}
  effects: [goods: "-2", unmark: {name: owed, on: faction}]
  then: [{one_of: [lead_bar_sawn], seasons: 3d6, chance: 75}]

# One of the false bars comes home in two halves.
- id: lead_bar_sawn
  system: diplomacy
  interest: 3
  reveals: true
  tags: [scandal, insult]
  keep: [faction, culprit, metal]
  cast: {faction: {kind: faction, no_mark: [enemy]}}
  effects: [mark: {name: disgraced, on: culprit}, stance: {of: faction, by: -4}, morale: "-1"]
  then: [{one_of: [treaty_torn_up, gate_mortgaged], seasons: 1d2}]

# A disaster leaves the hold unable to pay what it has promised.
- id: debt_unpaid_after_disaster
  system: diplomacy
  interest: 3
  rest_years: 15
  after: {any_of: [disaster], seasons: 1d2, chance: 90}
  cast:
    faction: {kind: faction, no_mark: [ally], mark: [owed]}
    overseer: {office: overseer}
  effects: [unmark: {name: owed, on: faction}, stance: {of: faction, by: -2}]
  then: [{one_of: [debt_struck_out, treaty_torn_up, gate_mortgaged], seasons: 1d3}]

# The collector sees the damage, and loses the bond on purpose.
- id: debt_struck_out
  system: diplomacy
  interest: 3
  weight: 14
  keep: [faction]
  cast:
    faction: {kind: faction, no_mark: [enemy], stance: {min: -6, max: 10}}
    envoy: {kind: foreigner, new: true, of: faction, title: collector}
  effects: [morale: "1", stance: {of: faction, by: 2}]

# The neighbour ends all dealings, and sends back everything the hold ever gave it.
- id: treaty_torn_up
  system: diplomacy
  interest: 3
  weight: 14
  tags: [treaty_broken]
  keep: [faction]
  cast: {faction: {kind: faction, no_mark: [enemy, estranged, creditor]}}
  effects:
    - unmark: {name: ally, on: faction}
    - mark: {name: estranged, on: faction}
    - stance: {of: faction, by: -3}
    - gain: {trade: -1}
  then:
    - {one_of: [war_declared_on_hold], seasons: 2d6, chance: 45}
    - {one_of: [dealings_resumed], seasons: 3d6+14}

# A breach that did not come to war wears off.
- id: dealings_resumed
  system: diplomacy
  interest: 0
  keep: [faction]
  cast: {faction: {kind: faction, mark: [estranged]}}
  effects: [unmark: {name: estranged, on: faction}, stance: {of: faction, by: 1}]
