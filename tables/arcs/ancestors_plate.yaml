- id: hungry_ancestors
  name: The ancestors' appetite
  beats:
    - {any_of: [ancestors_clear_their_plate], as: {giver: tender, taker: thief}}
    - {any_of: [plate_thief_confesses, plate_thief_lays_the_plate], as: {giver: tender, taker: thief}}
