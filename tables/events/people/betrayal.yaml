# Two friends are caught out in a storm. One comes home in both cloaks, and says that the other is dead.
- id: companion_reported_dead
  system: people
  interest: 3
  once: true
  arises: chance
  weight: 15
  when: {year: {min: 6}, season: [winter], not_land: [hot]}
  cast:
    forsaken: {prefers: [stubborn, proud, loyal]}
    culprit: {unrelated_to: forsaken, no_mark: [hero], prefers: [cautious, sly, vain]}
  details: {errand: [salt, lamp oil, seed corn, medicine, candles, flour, charcoal]}
  then: [{one_of: [dead_companion_crawls_home]}]
# The other was alive, and had been promised help, and crawls in without it.
- id: dead_companion_crawls_home
  system: people
  interest: 4
  tags: [scandal]
  keep: [forsaken, culprit]
  numbers: {days: 1d3+3}
  effects:
    - {morale: -1, mark: {name: maimed, on: forsaken}}
    - mark: {name: disgraced, on: culprit}
    - untie: {kind: friend, from: forsaken, to: culprit, mutual: true}
    - tie: {kind: grudge, from: forsaken, to: culprit}
    - mark: {name: feuding, on: forsaken}
  then: [{one_of: [pardon_asked_every_winter], seasons: 3d6+16}]
# The betrayer turns rescuer, and asks pardon every year. The hold relents, and the victim does not.
- id: pardon_asked_every_winter
  system: people
  keep: [forsaken, culprit]
  cast: {culprit: {no_mark: [maimed]}, forsaken: {feels: {grudge: culprit}}}
  effects: [gain: {watch: 1}]
  then: [{one_of: [pardon_refused_at_the_deathbed, unforgiving_dwarf_leaves], seasons: 3d8+8}]
# The victim comes to the deathbed, and stays to the end, and does not forgive.
- id: pardon_refused_at_the_deathbed
  system: people
  interest: 4
  weight: 14
  keep: [forsaken, culprit]
  cast: {culprit: {no_mark: [maimed]}, forsaken: {feels: {grudge: culprit}}}
  effects: [die: culprit]
  topics: [grief]
# Pressed by everyone to shake hands, the victim would sooner leave the hold.
- id: unforgiving_dwarf_leaves
  system: people
  interest: 3
  keep: [forsaken, culprit]
  cast: {culprit: {no_mark: [maimed]}, forsaken: {feels: {grudge: culprit}}}
  effects: [{leave: forsaken}, {morale: -1}]
