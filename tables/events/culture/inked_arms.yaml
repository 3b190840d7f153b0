# A loyal dwarf has the whole arms tattooed on the back, where they cannot be seen by their owner.
- id: arms_pricked_on_a_back
  system: culture
  once: true
  after: {any_of: [augmented], seasons: 1d3, chance: 1}
  cast:
    herald: {office: herald}
    wearer: {unrelated_to: herald, prefers: [loyal, proud, bold, porter]}
  numbers: {sittings: 2d6+9}
  then: [{one_of: [back_serves_as_credentials, back_read_in_two_mirrors], seasons: 2d6+2}]
# Robbed of all papers on an errand abroad, the wearer proves it by undressing at court.
- id: back_serves_as_credentials
  system: diplomacy
  interest: 3
  keep: [wearer]
  cast: {faction: {kind: faction, no_mark: [enemy, estranged]}}
  details: {errand: [a toll on cheese, some strayed goats, the mending of a ford, an overdue load of rope, the price of lamp oil, the date of a fair]}
  effects: [stance: {of: faction, by: 2}, name: {of: wearer, as: [the Document, the Fair Copy, the Enclosure]}]
# Two mirrors show what the Herald added, in a temper, and what was added afterwards.
- id: back_read_in_two_mirrors
  system: people
  interest: 3
  keep: [herald, wearer, sittings]
  details: {remark: [Will Not Keep Still, Talks Throughout, This Side Up, Squeals Like a Kettle, Faints Easily, Worst Sitter Living]}
  effects: [tie: {kind: friend, from: wearer, to: herald, mutual: true}]
