# Every road from `siege` ends within seven seasons, and each fork has a branch that needs nothing.
# `sender` is the faction whose soldiers the besiegers are, if they are anyone's.
# A siege has one middle: one from siege_days.yaml, which is read first, or else `siege_tightens`.
# It marks the foe `encamped`, which keeps the others out, and each of its sequels lifts the mark.

# The hold learns to live behind a shut gate, and the Overseer must choose what to do.
- id: siege_tightens
  system: fights
  tags: [besieged]
  rest_years: 0
  after: {any_of: [siege], seasons: 1}
  keep: [foe]
  cast: {foe: {kind: foe, no_mark: [encamped]}, sender: {kind: faction, of: foe, optional: true}}
  details: {lack: [salt, lamp oil, soap, cheese, pipe leaf, firewood]}
  effects: [goods: -1d4, mark: {name: encamped, on: foe}]
  then: [{one_of: [siege_sally, siege_undermined, siege_relieved, siege_bought_off, siege_hunger, siege_stormed], seasons: 1, decided: true}]
# A night sally breaks the siege, at a price.
- id: siege_sally
  system: fights
  interest: 4
  weight: 8
  tags: [triumph, heroic, deed_siege, sung]
  favoured_by: [bold, hot_tempered, glory]
  keep: [foe]
  cast: {foe: {kind: foe, monster: [raider, soldier]}, sender: {kind: faction, of: foe, optional: true}, hero: {prefers: [soldier, bold, glory]}}
  effects: [deaths: 1d3, morale: 2, mark: {name: hero, on: hero}, unmark: {name: encamped, on: foe}]
# The miners dig out the ground from under the camp.
- id: siege_undermined
  system: fights
  interest: 4
  weight: 8
  tags: [triumph, deed_siege]
  favoured_by: [sly, diligent, curious, depth]
  keep: [foe]
  cast: {foe: {kind: foe, monster: [raider, soldier]}, sender: {kind: faction, of: foe, optional: true}, sapper: {named: false, prefers: [miner, mason]}}
  effects: [resources: -1d4, morale: 2, name: {of: sapper, as: [the Mole, the Cellarer, the Underminer]}, unmark: {name: encamped, on: foe}]
# An ally marches to the hold's relief.
- id: siege_relieved
  system: fights
  interest: 4
  weight: 25
  tags: [triumph, deed_siege]
  keep: [foe]
  cast: {sender: {kind: faction, of: foe, optional: true}, faction: {kind: faction, mark: [ally], no_mark: [enemy]}}
  effects: [morale: 2, stance: {of: faction, by: 2}, mark: {name: owed, on: faction}, unmark: {name: encamped, on: foe}]
# The Overseer pays, and hands over the gate's own key.
- id: siege_bought_off
  system: fights
  interest: 3
  weight: 6
  favoured_by: [cautious, kind, humble, quiet]
  keep: [foe]
  cast: {foe: {kind: foe, monster: [speaks]}, sender: {kind: faction, of: foe, optional: true}, overseer: {office: overseer}}
  effects: [goods: -3d6, morale: -2, unmark: {name: encamped, on: foe}]
# The Overseer waits, and the food runs out.
- id: siege_hunger
  system: fights
  interest: 3
  weight: 13
  tags: [scarcity, besieged]
  topics: [famine]
  favoured_by: [stubborn, patient, greedy, proud]
  keep: [foe]
  cast: {sender: {kind: faction, of: foe, optional: true}, server: {prefers: [cook, baker, kind, honest]}}
  effects: [morale: -2, unmark: {name: encamped, on: foe}]
  then: [{one_of: [siege_bluffed, siege_stormed, siege_offer_spurned], seasons: 1d2}]
# The last of the flour is baked and thrown to the besiegers, who despair and go.
- id: siege_bluffed
  system: fights
  interest: 4
  tags: [triumph, deed_siege]
  keep: [foe, server]
  cast: {foe: {kind: foe, monster: [raider, soldier]}, sender: {kind: faction, of: foe, optional: true}}
  effects: [morale: 3, name: {of: server, as: [the Open-Handed, Lastloaf, the Lavish]}]
# The foe tires of waiting.
- id: siege_stormed
  system: fights
  weight: 6
  keep: [foe]
  cast: {sender: {kind: faction, of: foe, optional: true}}
  effects: [unmark: {name: encamped, on: foe}, attack: {assault: true}]
# The starving hold is offered a safe road out, and the Overseer refuses it.
- id: siege_offer_spurned
  system: fights
  interest: 3
  tags: [blame, besieged]
  when: {year: {min: 22}}
  keep: [foe]
  cast: {foe: {kind: foe, monster: [raider, soldier]}, sender: {kind: faction, of: foe, optional: true}, overseer: {office: overseer}}
  effects: [morale: -1]
  then: [{one_of: [fall_to_siege, siege_stormed], seasons: 1d2}]
# Nobody is left who can stand to the gate.
- id: fall_to_siege
  system: fights
  interest: 5
  weight: 7
  when: {year: {min: 11}}
  keep: [foe]
  cast: {sender: {kind: faction, of: foe, optional: true}}
  effects: [end: taken by siege]
