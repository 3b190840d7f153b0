# A neighbour demands one dwarf, as heir to a wrong done generations ago.
- id: old_wrong_inherited
  system: diplomacy
  interest: 3
  arises: faction
  once: true
  weight: 35
  when: {year: {min: 6}}
  cast:
    faction: {kind: faction, want: [vengeance], no_mark: [enemy, ally, bought_off]}
    accused: {prefers: [shy, kind, humble, quiet]}
  then: [{one_of: [accused_goes_to_answer, whole_hold_claims_the_name], decided: true, seasons: 1d2}]

# The dwarf goes, to spare the hold a war.
- id: accused_goes_to_answer
  system: diplomacy
  favoured_by: [cautious, harsh, sly]
  topics: [captivity]
  keep: [faction, accused]
  effects: [morale: "-1", stance: {of: faction, by: 3}, leave: accused]
  then: [{one_of: [avengers_at_a_loss], seasons: 2d6+2}]

# The avengers cannot bear to be finished, and let their enemy escape.
- id: avengers_at_a_loss
  system: diplomacy
  interest: 3
  keep: [faction]
  cast: {accused: {same_as: trigger.accused, status: away}}
  effects: [come_back: accused, name: {of: accused, as: [the Accursed, the Ancient Foe]}, stance: {of: faction, by: 3}, morale: "2"]

# Asked to point out the dwarf, everybody answers to the name.
- id: whole_hold_claims_the_name
  system: diplomacy
  interest: 3
  favoured_by: [loyal, bold, proud, stubborn]
  tags: [insult]
  keep: [faction, accused]
  effects: [morale: "2", stance: {of: faction, by: -4}, fashion: defiance]
  then: [{one_of: [war_declared_on_hold], seasons: 1d6, chance: 60}]

# A dwarven realm seeks a match for its heir, and a dwarf is set to write the hold's letters.
- id: match_courted_by_letter
  system: diplomacy
  interest: 3
  arises: faction
  once: true
  weight: 149
  when: {year: {min: 6}, population: {min: 20}}
  cast:
    faction: {kind: faction, want: [marriage], people: [dwarves], no_mark: [enemy, ally, estranged]}
    chosen: {married: false, sex: female, age: young, prefers: [vain, proud, idle]}
    penman: {married: false, sex: female, prefers: [scribe, shy, dreamy]}
    suitor: {kind: foreigner, new: true, of: faction, title: heir, age: young, sex: male}
  then: [{one_of: [heir_weds_the_letter_writer, heir_weds_the_portrait], seasons: 1d4+3}]

# The heir finds out who wrote the letters, and marries her.
- id: heir_weds_the_letter_writer
  system: diplomacy
  interest: 4
  weight: 14
  tags: [marriage, treaty, deed_marriage]
  keep: [faction, chosen, penman, suitor]
  cast:
    faction: {kind: faction, no_mark: [enemy]}
    chosen: {married: false}
    penman: {married: false}
  effects: [mark: {name: ally, on: faction}, stance: {of: faction, by: 5}, goods: 2d6, morale: "2", leave: penman]

# The match goes ahead as arranged, and the letters go on.
- id: heir_weds_the_portrait
  system: diplomacy
  interest: 3
  tags: [marriage, treaty, deed_marriage]
  keep: [faction, chosen, penman, suitor]
  cast:
    faction: {kind: faction, no_mark: [enemy]}
    chosen: {married: false}
  effects:
    - mark: {name: ally, on: faction}
    - stance: {of: faction, by: 4}
    - goods: 2d6
    - tie: {kind: love, from: penman, to: suitor}
    - leave: chosen

# A realm that cannot marry into the hold sends its spare heir to be fostered.
- id: fosterling_sent_below
  system: diplomacy
  arises: faction
  once: true
  weight: 42
  tags: [treaty]
  when: {year: {min: 5, max: 40}}
  cast:
    faction: {kind: faction, people: [humans], no_mark: [enemy, ally, estranged]}
    fosterer: {prefers: [family, harsh, patient]}
    ward: {kind: foreigner, new: true, of: faction, title: fosterling, age: child}
  effects: [mark: {name: ally, on: faction}, stance: {of: faction, by: 3}, tie: {kind: friend, from: fosterer, to: ward, mutual: true}]
  then:
    - {one_of: [fosterling_leads_an_army], seasons: 4d10+70, chance: 70}
    - {one_of: [fosterling_comes_back_old], seasons: 4d10+150}

# Sent against the hold as a general, the fosterling is told to wipe their feet.
- id: fosterling_leads_an_army
  system: diplomacy
  interest: 3
  keep: [faction, fosterer, ward]
  cast: {faction: {kind: faction, no_mark: [enemy]}}
  effects: [stance: {of: faction, by: 2}, morale: "2"]

# The fosterling grows old while the fosterer hardly changes, and comes home.
- id: fosterling_comes_back_old
  system: diplomacy
  interest: 3
  topics: [grief]
  keep: [faction, fosterer, ward]
  effects: [stance: {of: faction, by: 2}]
