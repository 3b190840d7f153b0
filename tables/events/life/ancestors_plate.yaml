# In a shortage someone eats the ancestors' supper. The dwarf who lays it sees who, and lays more.
- id: ancestors_clear_their_plate
  system: life
  interest: 3
  after: {any_of: [scarcity], chance: 7}
  once: true
  topics: [famine]
  when: {not_trigger: [rats_in_the_stores], population: {min: 16}}
  cast:
    tender: {prefers: [pious, holiness, kind]}
    thief: {age: young, unrelated_to: tender, prefers: [proud, shy]}
  details:
    offering: [oatcake, barley bun, dumpling, boiled egg, biscuit, pancake]
    extra: [a pair of warm socks, a woollen vest, a spoonful of cough mixture, a blanket, a clean shirt, a pair of mittens]
  effects: [tie: {kind: debt, from: thief, to: tender}]
  then: [{one_of: [plate_thief_confesses, plate_thief_lays_the_plate], seasons: 3d6+14}]
# Years on the thief confesses, and learns that it was known.
- id: plate_thief_confesses
  system: life
  interest: 3
  topics: [famine]
  keep: [tender, thief, offering, extra]
  effects: [untie: {kind: debt, from: thief, to: tender}, tie: {kind: friend, from: thief, to: tender, mutual: true}]
# Years on the thief has the laying of the plate, finds it cleared, and understands.
- id: plate_thief_lays_the_plate
  system: life
  interest: 3
  topics: [famine]
  keep: [tender, thief, offering, extra]
  effects: [morale: 1, untie: {kind: debt, from: thief, to: tender}]
