# The Herald adds an honour to the arms for a real deed. The chances are low for common deeds.

# For water let in and outlived.
- id: arms_honour_flood
  system: culture
  tags: [augmented]
  once: true
  after: {any_of: [deed_flood], seasons: 1d6+1, chance: 17}
  cast: {herald: {office: herald}}
  effects: [augment: flood]

# For a fire.
- id: arms_honour_fire
  system: culture
  tags: [augmented]
  once: true
  after: {any_of: [deed_fire], seasons: 1d6+1, chance: 45}
  cast: {herald: {office: herald}}
  effects: [augment: fire]

# For a fight won.
- id: arms_honour_battle
  system: culture
  tags: [augmented]
  once: true
  after: {any_of: [deed_battle], seasons: 1d6+1, chance: 10}
  when: {not_trigger: [deed_monster]}
  cast: {herald: {office: herald}}
  effects: [augment: battle]

# For a siege endured.
- id: arms_honour_siege
  system: culture
  tags: [augmented]
  once: true
  after: {any_of: [deed_siege], seasons: 1d6+1, chance: 50}
  cast: {herald: {office: herald}}
  effects: [augment: siege]

# For a monster faced.
- id: arms_honour_monster
  system: culture
  tags: [augmented]
  once: true
  after: {any_of: [deed_monster], seasons: 1d6+1, chance: 16}
  cast: {herald: {office: herald}}
  effects: [augment: monster]

# For terms agreed.
- id: arms_honour_treaty
  system: culture
  tags: [augmented]
  once: true
  after: {any_of: [deed_treaty], seasons: 1d6+1, chance: 15}
  cast: {herald: {office: herald}}
  effects: [augment: treaty]

# For a match that mattered.
- id: arms_honour_marriage
  system: culture
  tags: [augmented]
  once: true
  after: {any_of: [deed_marriage], seasons: 1d6+1, chance: 80}
  cast: {herald: {office: herald}}
  effects: [augment: marriage]

# For a sickness.
- id: arms_honour_plague
  system: culture
  tags: [augmented]
  once: true
  after: {any_of: [deed_plague], seasons: 1d6+1, chance: 30}
  cast: {herald: {office: herald}}
  effects: [augment: plague]

# For a hungry time.
- id: arms_honour_famine
  system: culture
  tags: [augmented]
  once: true
  after: {any_of: [deed_famine], seasons: 1d6+1, chance: 30}
  cast: {herald: {office: herald}}
  effects: [augment: famine]

# For good work.
- id: arms_honour_craft
  system: culture
  tags: [augmented]
  once: true
  after: {any_of: [deed_craft], seasons: 1d6+1, chance: 8}
  when: {not_trigger: [relic_made_for_love]}  # nobody has owned to that one
  cast: {herald: {office: herald}}
  effects: [augment: craft]

# For going deep.
- id: arms_honour_depth
  system: culture
  tags: [augmented]
  once: true
  after: {any_of: [deed_depth], seasons: 1d6+1, chance: 20}
  cast: {herald: {office: herald}}
  effects: [augment: depth]

# For what somebody gave up.
- id: arms_honour_sacrifice
  system: culture
  tags: [augmented]
  once: true
  after: {any_of: [deed_sacrifice], seasons: 1d6+1, chance: 17}
  cast: {herald: {office: herald}}
  effects: [augment: sacrifice]

# For a relic.
- id: arms_honour_relic
  system: culture
  tags: [augmented]
  once: true
  after: {any_of: [deed_relic], seasons: 1d6+1, chance: 25}
  cast: {herald: {office: herald}}
  effects: [augment: relic]

# For a working.
- id: arms_honour_magic
  system: culture
  tags: [augmented]
  once: true
  after: {any_of: [deed_magic], seasons: 1d6+1, chance: 25}
  cast: {herald: {office: herald}}
  effects: [augment: magic]

# For a bargain.
- id: arms_honour_trade
  system: culture
  tags: [augmented]
  once: true
  after: {any_of: [deed_trade], seasons: 1d6+1, chance: 20}
  cast: {herald: {office: herald}}
  effects: [augment: trade]

# For a wrong put right.
- id: arms_honour_justice
  system: culture
  tags: [augmented]
  once: true
  after: {any_of: [deed_justice], seasons: 1d6+1, chance: 20}
  cast: {herald: {office: herald}}
  effects: [augment: justice]
