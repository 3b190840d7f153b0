# Dress answers events. Each is tagged with its mood, for the quarrels in dress_laws.yaml.

# A mourner's private sign of grief is taken up by the hold.
- id: mourners_sign_spreads
  system: culture
  interest: 3
  tags: [dress_of_mourning]
  topics: [grief]
  after: {any_of: [mourning], seasons: 1d2, chance: 25}
  when: {population: {min: 16}, not_happened: [dress_of_mourning]}
  keep: [mourner]
  cast:
    mourner: {age: adult}  # the sign may be worn in a beard
    lost: {same_as: trigger.lost, status: dead}
  effects: [fashion: mourning]

# The same, begun by the kin of one who was killed.
- id: kins_sign_spreads
  system: culture
  interest: 3
  tags: [dress_of_mourning]
  topics: [grief]
  after: {any_of: [deaths], seasons: 1d2, chance: 1}
  when: {population: {min: 16}, not_happened: [dress_of_mourning]}
  cast:
    lost: {same_as: trigger.victim, status: dead, no_mark: [remembered]}
    mourner: {kin_of: lost}
  effects: [fashion: mourning, mark: {name: bereaved, on: mourner}]

# An ordinary dwarf finds a way to reproach the Overseer without a word.
- id: dress_as_reproach
  system: culture
  interest: 3
  tags: [dress_of_defiance]
  once: true
  after: {any_of: [blame], seasons: 1d2+1, chance: 4}
  when:
    population: {min: 16}
    not_trigger: [overseer_shows_the_relic, door_shut_within, refugees_shut_out]
  keep: [overseer]  # the one who gave the order, and no successor
  cast:
    overseer: {office: overseer}
    wearer: {unrelated_to: overseer, prefers: [stubborn, honest, bold]}
  effects: [fashion: defiance]

# Sudden wealth goes onto the hold's back.
- id: dress_for_plenty
  system: culture
  after: {any_of: [windfall], seasons: 1d4, chance: 17}
  cast: {clothier: {office: clothier}}
  effects: [fashion: plenty, goods: -1d4]

# The Clothier makes want look like a choice.
- id: dress_for_want
  system: culture
  after: {any_of: [scarcity], seasons: 1d2, chance: 30}
  cast: {clothier: {office: clothier}}
  effects: [fashion: scarcity, morale: 1]

# A treaty brings in foreign ways.
- id: dress_from_abroad
  system: culture
  after: {any_of: [treaty], seasons: 1d4, chance: 7}
  keep: [faction]
  cast: {faction: {kind: faction, no_mark: [enemy]}, clothier: {office: clothier}}
  effects: [fashion: foreign]

# War gets into the wardrobe.
- id: dress_for_war
  system: culture
  after: {any_of: [war], seasons: 1d2, chance: 30}
  keep: [faction]
  cast: {faction: {kind: faction, mark: [enemy]}, clothier: {office: clothier}}
  effects: [fashion: war]

# Everybody wants to look as if they had a share in a fight that cost no lives.
- id: dress_for_triumph
  system: culture
  after: {any_of: [deed_battle, deed_siege, deed_monster], seasons: 1d2, chance: 3}
  when: {trigger: [triumph], not_trigger: [deaths]}
  cast: {clothier: {office: clothier}}
  effects: [fashion: victory]

# An omen makes piety smart.
- id: dress_for_omen
  system: culture
  after: {any_of: [omen], seasons: 1d3, chance: 11}
  cast: {clothier: {office: clothier}}
  effects: [fashion: piety]

# A precaution against sickness turns into a style.
- id: dress_for_sickness
  system: culture
  topics: [plague]
  after: {any_of: [sickness], seasons: 1, chance: 30}
  cast: {clothier: {office: clothier}}
  effects: [fashion: sickness]

# A fashion with no cause at all.
- id: dress_for_no_reason
  system: culture
  once: true
  arises: chance
  weight: 7
  cast: {clothier: {office: clothier}}
  effects: [fashion: whim]
