# A dwarf who feeds the hold wants that on the shield too, and the Herald laughs.
- id: ladle_for_the_shield
  system: culture
  after: {any_of: [augmented], seasons: 1d3, chance: 2}
  once: true
  cast:
    herald: {office: herald}
    cook: {craft: [cook, baker, farmer, brewer], prefers: [cook, proud, stubborn]}
  details: {utensil: [ladle, colander, porridge pot, toasting fork, frying pan, rolling pin, wooden spoon]}
  effects: [tie: {kind: grudge, from: cook, to: herald}]
  then: [{one_of: [herald_served_painted_dinner], seasons: 1}]

# The kitchens send the Herald pictures of food.
- id: herald_served_painted_dinner
  system: culture
  interest: 3
  keep: [herald, cook, utensil]
  cast: {herald: {office: herald}}
  numbers: {days: 2d6+6}
  then: [{one_of: [herald_honours_the_kitchens, herald_learns_to_cook]}]

# The Herald gives in, though not as far as the thing asked for.
- id: herald_honours_the_kitchens
  system: culture
  keep: [herald, cook, utensil]
  effects:
    - augment: craft
    - untie: {kind: grudge, from: cook, to: herald}
    - morale: 1

# The Herald holds out by cooking, so badly that the enemy steps in.
- id: herald_learns_to_cook
  system: culture
  keep: [herald, cook, utensil]
  effects:
    - untie: {kind: grudge, from: cook, to: herald}
    - tie: {kind: friend, from: cook, to: herald, mutual: true}

# A child notices that the Herald has painted a private likeness into the arms.
- id: face_in_the_shield
  system: culture
  arises: chance
  weight: 9
  once: true
  cast:
    herald: {office: herald, married: false}
    sitter: {unrelated_to: herald, prefers: [shy, humble, gloomy]}
  effects: [tie: {kind: love, from: herald, to: sitter}]
  then: [{one_of: [shield_face_scraped, shield_face_sat_for], seasons: 1d2, decided: true}]

# The Overseer has it scraped off, and the Herald resigns.
- id: shield_face_scraped
  system: culture
  favoured_by: [harsh, proud, jealous, vain]
  keep: [herald, sitter]
  cast: {herald: {office: herald}, overseer: {office: overseer}}
  effects:
    - dismiss: herald
    - tie: {kind: grudge, from: herald, to: overseer}

# The Overseer can see nothing there, and the sitter comes to have the likeness corrected.
- id: shield_face_sat_for
  system: culture
  favoured_by: [kind, merry, dreamy, idle]
  keep: [herald, sitter]
  cast: {herald: {office: herald}, overseer: {office: overseer}}
  effects: [tie: {kind: friend, from: sitter, to: herald, mutual: true}]
