# In a shortage one animal is kept back, to be eaten in the first week that it loses weight.
- id: beast_kept_for_the_worst
  system: life
  interest: 3
  after: {any_of: [scarcity], chance: 12}
  once: true
  topics: [famine]
  when: {not_trigger: [siege_hunger, rats_in_the_stores], population: {min: 16}}
  cast: {butcher: {prefers: [harsh, cook, hunter, tanner]}}
  details:
    beast: [pig, goose, sheep, gander, turkey, calf]
    pet: [Gravy, Stuffing, Leftovers, Second Helping, Dripping, Stock]
  then: [{one_of: [beast_fed_by_everyone, beast_followed_to_its_dinner], seasons: 1}]
# It gains, because the whole hold is feeding it in secret.
- id: beast_fed_by_everyone
  system: life
  interest: 3
  topics: [famine]
  keep: [butcher, beast, pet]
  numbers: {callers: 1d6+6}
  effects: [morale: 1]
# It gains, because it has found food of its own.
- id: beast_followed_to_its_dinner
  system: life
  interest: 3
  topics: [famine]
  keep: [butcher, beast, pet]
  when: {not_land: [glacier, volcano, desert, salt_flats]}
  details: {forage: [sweet roots, earthnuts, fat white tubers, wild onions, wild parsnips, pignuts]}
  effects: [morale: 1, gain: {food: 2}]
