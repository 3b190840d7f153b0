# Between holds that stand on one map. The rules fill the role `other`.
- id: other_hold_sends_meal
  system: diplomacy
  arises: holds
  weight: 40
  when: {spare_food: {max: 3}}
  effects: [resources: 2d6, morale: 1]

- id: great_auger_lent
  system: diplomacy
  arises: holds
  cast: {lender: {prefers: [kind, generous, miner]}}
  then: [{one_of: [great_auger_returned, great_auger_fetched], seasons: 3d6+8}]
- {id: great_auger_returned, system: diplomacy, keep: [other, lender], effects: [gain: {dig: 1}]}
- {id: great_auger_fetched, system: diplomacy, keep: [other, lender], effects: [morale: -1]}

- id: holds_match_their_brewers
  system: diplomacy
  arises: holds
  when: {room: [brewery]}
  topics: [drink]
  cast: {brewer: {prefers: [brewer]}}
  effects: [morale: 1]

- id: other_hold_sends_advice
  system: diplomacy
  arises: holds
  cast: {overseer: {office: overseer}}
  numbers: {points: 3d10+10}

- id: prospectors_meet
  system: diplomacy
  interest: 3
  arises: holds
  cast: {prospector: {prefers: [miner, stubborn]}}
  then: [{one_of: [claim_shared, claim_left_to_rust], seasons: 2d4, decided: true}]
- {id: claim_shared, system: diplomacy, favoured_by: [generous, humble, patient], keep: [other, prospector], effects: [gain: {resources: 1}]}
- {id: claim_left_to_rust, system: diplomacy, favoured_by: [proud, stubborn, greedy], keep: [other, prospector], effects: [resources: -1d6]}

- id: path_worn_between_holds
  system: diplomacy
  arises: holds
  once: true
  when: {year: {min: 10}}
  cast: {carrier: {prefers: [porter, curious]}}
  effects: [gain: {goods: 1}]
