# A neighbour seeks its first ruler's lost treasure. One dwarf knows it from the kitchen.
- id: heirloom_sought
  system: diplomacy
  arises: faction
  once: true
  weight: 33
  when: {year: {min: 6}}
  cast:
    faction: {kind: faction, want: [relic], no_mark: [enemy, ally]}
    finder: {prefers: [cook, baker, brewer, shy]}
  details:
    heirloom: [helmet, anointing bowl, burial urn]
    use: [storing dripping, steaming puddings, soaking beans]
  then: [{one_of: [heirloom_handed_back, heirloom_copied], seasons: 1d3}]

# It is returned, smelling of dinner, and the smell is taken for holiness.
- id: heirloom_handed_back
  system: diplomacy
  interest: 3
  tags: [treaty, deed_relic]
  keep: [faction, finder, heirloom, use]
  cast: {faction: {kind: faction, no_mark: [enemy]}}
  effects: [goods: 2d4, mark: {name: ally, on: faction}, stance: {of: faction, by: 4}]

# The finder sends a copy, and keeps the real one.
- id: heirloom_copied
  system: diplomacy
  secret: true
  keep: [faction, finder, heirloom, use]
  cast: {faction: {kind: faction, no_mark: [enemy]}}
  effects: [goods: 2d4, stance: {of: faction, by: 3}]
  then: [{one_of: [heirloom_served_to_its_heir], seasons: 4d8+4, chance: 70}]

# The real one comes to table during a state visit.
- id: heirloom_served_to_its_heir
  system: diplomacy
  interest: 3
  reveals: true
  keep: [faction, finder, heirloom]
  cast: {faction: {kind: faction, no_mark: [enemy]}}
  effects: [stance: {of: faction, by: 1}, gain: {goods: 1}]

# A frightened neighbour rents an empty gallery against the day it must run.
- id: refuge_rented
  system: diplomacy
  arises: faction
  once: true
  weight: 45
  tags: [treaty]
  when: {year: {min: 4}}
  cast:
    faction: {kind: faction, want: [refuge], no_mark: [enemy, estranged]}
    doorward: {prefers: [porter, loyal, kind, diligent]}
  effects: [goods: 1d6, stance: {of: faction, by: 2}]
  then: [{one_of: [refugees_let_in, refugees_shut_out], decided: true, seasons: 4d8+4}]

# Raiders come, and so do far more refugees than were paid for. All are let in.
- id: refugees_let_in
  system: diplomacy
  interest: 3
  favoured_by: [kind, generous, honest, loyal]
  tags: [deed_treaty]
  topics: [child_peril]
  keep: [faction, doorward]
  cast: {faction: {kind: faction, no_mark: [enemy]}}
  numbers: {fled: 6d20+80}
  effects: [goods: "-6", mark: {name: ally, on: faction}, stance: {of: faction, by: 5}]
  then: [{one_of: [refugee_finds_the_height_mark], seasons: 4d10+60}]

# The Overseer orders the gate kept shut, and the doorward disobeys.
- id: refugees_shut_out
  system: diplomacy
  interest: 4
  favoured_by: [harsh, cautious, greedy]
  tags: [blame]
  topics: [child_peril]
  keep: [faction, doorward]
  cast:
    faction: {kind: faction, no_mark: [enemy]}
    overseer: {office: overseer}
  numbers: {fled: 6d20+80}
  effects:
    - goods: "-6"
    - stance: {of: faction, by: 2}
    - tie: {kind: grudge, from: overseer, to: doorward}
    - mark: {name: hero, on: doorward}
    - name: {of: doorward, as: [Cloth-Ears, the Unhearing]}
  then: [{one_of: [refugee_finds_the_height_mark], seasons: 4d10+60}]

# One of the sheltered children comes back grown, with a gift.
- id: refugee_finds_the_height_mark
  system: diplomacy
  keep: [faction]
  cast:
    faction: {kind: faction, no_mark: [enemy]}
    doorward: {same_as: trigger.doorward, status: any}
    visitor: {kind: foreigner, new: true, of: faction, title: merchant, age: young}
  effects: [goods: 2d6+4, morale: "1", stance: {of: faction, by: 2}]

# A missionary preaches to one dwarf, who comes for the quiet.
- id: preacher_has_one_hearer
  system: diplomacy
  arises: faction
  once: true
  weight: 60
  when: {year: {min: 4}}
  cast:
    faction: {kind: faction, want: [converts], no_mark: [enemy]}
    preacher: {kind: foreigner, new: true, of: faction, title: preacher}
    hearer: {prefers: [idle, quiet, shy]}
  effects: [stance: {of: faction, by: 1}]
  then: [{one_of: [sleeper_made_a_saint, preacher_loses_heart], seasons: 3d6+2}]

# The preacher's reports make the sleeper a saint abroad.
- id: sleeper_made_a_saint
  system: diplomacy
  interest: 3
  keep: [faction, preacher, hearer]
  cast: {faction: {kind: faction, no_mark: [enemy]}}
  effects: [name: {of: hearer, as: [the Blessed, the Rapt]}, gain: {trade: 1}, stance: {of: faction, by: 3}]

# The preacher despairs, and the sleeper turns out to have every sermon by heart.
- id: preacher_loses_heart
  system: diplomacy
  interest: 3
  keep: [faction, preacher, hearer]
  cast: {faction: {kind: faction, no_mark: [enemy]}}
  effects: [tie: {kind: friend, from: hearer, to: preacher, mutual: true}, stance: {of: faction, by: 2}]

# A neighbour whose harvest has failed comes with empty sacks.
- id: empty_sacks_at_the_gate
  system: diplomacy
  arises: faction
  once: true
  weight: 54
  topics: [famine]
  when: {year: {min: 4}, spare_food: {min: 0}}
  cast:
    faction: {kind: faction, want: [food], no_mark: [enemy]}
    asker: {kind: foreigner, new: true, of: faction, title: envoy}
  numbers: {sacks: 3d10+20}
  then: [{one_of: [sacks_filled_for_nothing, sacks_filled_at_a_price], decided: true}]

# The hold goes short to fill them.
- id: sacks_filled_for_nothing
  system: diplomacy
  favoured_by: [kind, generous, pious]
  topics: [famine]
  keep: [faction, asker, sacks]
  cast: {overseer: {office: overseer}}
  effects: [goods: "-5", mark: {name: hungry, on: faction}, mark: {name: fed, on: faction}, mark: {name: ally, on: faction}, stance: {of: faction, by: 5}]

# The hold takes everything they have for it.
- id: sacks_filled_at_a_price
  system: diplomacy
  favoured_by: [greedy, harsh, wealth, sly]
  topics: [famine]
  keep: [faction, asker, sacks]
  cast: {overseer: {office: overseer}}
  effects: [goods: 2d6+4, mark: {name: hungry, on: faction}, mark: {name: gouged, on: faction}, unmark: {name: ally, on: faction}, stance: {of: faction, by: -5}]

# Until then they have nothing to send back.
- id: neighbour_has_a_harvest
  system: diplomacy
  interest: 0
  rest_years: 0
  after: {any_of: [sacks_filled_for_nothing, sacks_filled_at_a_price], seasons: 8}
  keep: [faction]
  effects: [unmark: {name: hungry, on: faction}]

# In the hold's own bad time, the sacks come back full.
- id: sacks_come_back_full
  topics: [famine]
  system: diplomacy
  interest: 3
  after: {any_of: [disaster, scarcity], seasons: 1d2, chance: 80}
  when: {not_trigger: [besieged]}
  cast: {faction: {kind: faction, mark: [fed], no_mark: [enemy, hungry]}}
  effects: [goods: 2d6+4, morale: "2", unmark: {name: fed, on: faction}]

# In the hold's own bad time, those it overcharged come to name their price.
- id: sacks_come_back_priced
  topics: [famine]
  system: diplomacy
  interest: 3
  after: {any_of: [disaster, scarcity], seasons: 1d2, chance: 80}
  when: {not_trigger: [besieged]}
  cast: {faction: {kind: faction, mark: [gouged], no_mark: [enemy, hungry]}}
  effects: [goods: -2d6, morale: "-1", unmark: {name: gouged, on: faction}]
  then: [{one_of: [gate_mortgaged], seasons: 1d4, chance: 30}]
