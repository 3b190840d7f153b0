# The foe names its price: goods, and one thing more.
- id: parley_price_named
  system: fights
  rest_years: 0
  after: {any_of: [parley]}
  keep: [foe]
  cast: {overseer: {office: overseer}}
  details: {extra: [boots, chair, pillow, dinner service, bath, footstool, dressing gown]}
  then: [{one_of: [parley_paid, parley_outwitted, parley_refused], decided: true}]
# The Overseer pays in full.
- id: parley_paid
  system: fights
  favoured_by: [cautious, humble, kind, quiet]
  keep: [foe, extra]
  cast: {overseer: {office: overseer}}
  effects: [goods: -2d6, morale: -1]
  then: [{one_of: [parley_kept_faith, foe_returns_with_trick], seasons: 3d8}]
# Having been paid, the foe regards the hold as its own, and sees off a rival.
- id: parley_kept_faith
  system: fights
  interest: 3
  keep: [foe]
  cast: {foe: {kind: foe, laired: false}}
  effects: [morale: 1, gain: {watch: 1}]
# A dwarf persuades the foe that whoever takes the hold's goods takes its debts.
- id: parley_outwitted
  system: fights
  interest: 3
  tags: [triumph]
  favoured_by: [sly, greedy, merry, curious]
  keep: [foe]
  cast: {wit: {prefers: [sly, scribe, trader]}}
  effects: [morale: 1, name: {of: wit, as: [the Bankrupt, Red-Ink, the Plausible]}]
  then: [{one_of: [foe_returns_with_trick], seasons: 4d8, chance: 50}]
# The Overseer says no.
- id: parley_refused
  system: fights
  favoured_by: [proud, bold, stubborn, hot_tempered]
  keep: [foe, extra]
  cast: {overseer: {office: overseer}}
  effects: [attack: {assault: true}]
