# The Overseer reads a fashion as a vote, and starts counting.
- id: overseer_counts_wearers
  system: culture
  interest: 3
  after: {any_of: [dress_as_reproach], seasons: 1d2, chance: 75}
  keep: [wearer, overseer]
  cast: {overseer: {office: overseer}}
  then: [{one_of: [overseer_joins_the_wearers, overseer_bans_the_fashion], seasons: 1d2, decided: true}]

# The Overseer puts it on too, as an apology.
- id: overseer_joins_the_wearers
  system: culture
  interest: 3
  tags: [deed_justice]
  favoured_by: [humble, kind, honest, sly, patient]
  keep: [wearer, overseer]
  cast: {overseer: {office: overseer}}
  effects:
    - morale: 2
    - untie: {kind: grudge, from: wearer, to: overseer}
    - tie: {kind: friend, from: wearer, to: overseer}

# The Overseer forbids it.
- id: overseer_bans_the_fashion
  system: culture
  tags: [out_of_fashion]
  favoured_by: [harsh, proud, vain, hot_tempered, stubborn]
  keep: [wearer, overseer]
  cast: {overseer: {office: overseer}}
  effects: [morale: -1, tie: {kind: grudge, from: wearer, to: overseer}]
  then: [{one_of: [hold_wears_its_absence], seasons: 1}]

# Everyone obeys so pointedly that plain dress means the same thing.
- id: hold_wears_its_absence
  system: culture
  interest: 3
  keep: [wearer, overseer]
  cast: {overseer: {office: overseer}}
  effects: [morale: 1, name: {of: wearer, as: [the Plain, the Obedient, the Law-Abiding]}]

# The Overseer puts a fine on finery.
- id: sumptuary_law_passed
  system: culture
  once: true
  after: {any_of: [dress_for_plenty, dress_for_triumph, dress_for_no_reason], seasons: 1d3, chance: 14}
  keep: [clothier]
  cast:
    overseer: {office: overseer}
    dandy: {unrelated_to: overseer, prefers: [vain, proud, wealth]}
  numbers: {pence: 2d6+3}
  then: [{one_of: [fines_worn_as_finery, sumptuary_law_catches_overseer], seasons: 1d3}]

# The receipt for the fine becomes the thing to be seen with.
- id: fines_worn_as_finery
  system: culture
  interest: 3
  keep: [dandy, pence]
  effects: [goods: 2d4, name: {of: dandy, as: [the Much-Fined, Paid-in-Full, the Receipted]}]

# The first offender informs on the robes of office.
- id: sumptuary_law_catches_overseer
  system: culture
  keep: [dandy, overseer, pence]
  cast: {overseer: {office: overseer}}
  effects: [morale: 1, tie: {kind: grudge, from: overseer, to: dandy}]

# An envoy reveals who wears the borrowed fashion at home.
- id: envoy_sees_our_fashion
  system: culture
  interest: 3
  after: {any_of: [dress_from_abroad], seasons: 1d3, chance: 35}
  keep: [faction, clothier]
  cast:
    faction: {kind: faction, no_mark: [enemy]}
    envoy: {kind: foreigner, new: true, of: faction, title: envoy}
  details: {wearers: [bankrupts, the newly jilted, dog-catchers, bailiffs, hired applauders]}
  then: [{one_of: [envoy_takes_it_for_mockery, envoy_takes_the_fashion_home], seasons: 1d2}]

# The envoy reports it as a studied insult.
- id: envoy_takes_it_for_mockery
  system: culture
  tags: [insult]
  keep: [faction, clothier, envoy, wearers]
  effects: [stance: {of: faction, by: -2}]

# The Clothier brazens it out, and sells the mistake back to them.
- id: envoy_takes_the_fashion_home
  system: culture
  tags: [deed_trade]
  keep: [faction, clothier, envoy, wearers]
  cast: {faction: {kind: faction, no_mark: [enemy]}}
  effects: [stance: {of: faction, by: 1}, goods: 2d4]
