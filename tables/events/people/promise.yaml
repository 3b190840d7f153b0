# A hero was promised any one thing, and never asked. Decades on, they ask for a young thief's pardon.
- id: old_hero_claims_the_promise
  system: people
  interest: 3
  once: true
  after: {any_of: [heroic], seasons: 4d10+110, chance: 35}
  cast:
    ruler: {office: overseer}
    veteran: {same_as: trigger.hero, age: elder, mark: [hero], no_mark: [disgraced, withdrawn]}
    youth: {age: young, married: false, unrelated_to: veteran, prefers: [idle, sly, hot_tempered]}
  details: {loot: [the lamp silver, the sick fund, grave goods, a neighbour's savings, the feast money, a week's wages]}
  then: [{one_of: [old_promise_kept, old_promise_refused], decided: true}]
# The Overseer honours it, and the thief is given into the hero's charge.
- id: old_promise_kept
  system: people
  interest: 3
  tags: [deed_justice]
  favoured_by: [honest, loyal, kind, pious]
  keep: [ruler, veteran, youth]
  effects: [tie: {kind: debt, from: youth, to: veteran}]
  then: [{one_of: [old_hero_takes_to_bed], seasons: 2d6+7}]
# The hero's last illness begins.
- id: old_hero_takes_to_bed
  system: people
  interest: 0
  keep: [veteran, youth]
  cast: {youth: {no_mark: [maimed]}}
  effects: [mark: {name: withdrawn, on: veteran}]
  then: [{one_of: [spared_thief_keeps_the_vigil], seasons: 1}]
# The thief nurses the hero to the end, and learns why.
- id: spared_thief_keeps_the_vigil
  system: people
  interest: 3
  keep: [veteran, youth]
  effects: [{die: veteran}, {morale: 1}]
  topics: [grief]
# The Overseer will not be bound, so the hero goes into exile with the thief.
- id: old_promise_refused
  system: people
  interest: 4
  weight: 8
  favoured_by: [harsh, proud, stubborn, jealous]
  keep: [ruler, veteran, youth]
  effects: [{leave: youth}, {leave: veteran}, {morale: -2}]
  then: [{one_of: [thief_carries_the_hero_home], seasons: 1d6+3}]
# The thief hauls the body home, and is let in with it.
- id: thief_carries_the_hero_home
  system: people
  interest: 4
  cast:
    veteran: {same_as: trigger.veteran, status: away}
    youth: {same_as: trigger.youth, status: away}
  effects:
    - {die: veteran, come_back: youth, morale: 1}
    - name: {of: youth, as: [the Bearer, Longhaul]}
  topics: [grief]
