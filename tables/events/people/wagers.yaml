# A dwarf bet against the hold, and pays up gladly, having never won a bet.
- id: gloomy_bet_is_lost
  system: people
  once: true
  after: {any_of: [triumph], seasons: 1, chance: 1}
  when: {population: {min: 18}, not_happened: [prophet_of_small_ills], not_trigger: [true_pound_borrowed, spy_map_proves_nonsense]}
  cast: {bettor: {named: false, trait: [gloomy, cautious, harsh, sly, shy], no_mark: [hero], other_than: [trigger.hero], prefers: [gloomy]}}
  details: {stake: [a feather bed, a silver mug, a fur hood, a set of draughts, a side of bacon, a good pair of boots, a carved chair]}
  then: [{one_of: [bettor_asked_to_bet_on_a_death], seasons: 2d6+4}]
# Someone whose spouse is dying comes to ask for a bet on the death.
- id: bettor_asked_to_bet_on_a_death
  system: people
  interest: 3
  topics: [plague]
  keep: [bettor]
  cast:
    patient: {married: true, unrelated_to: bettor}
    asker: {spouse_of: patient}
  then: [{one_of: [bettor_loses_everything, bettor_wins_at_last]}]
# The patient lives, and the bettor is ruined.
- id: bettor_loses_everything
  system: people
  interest: 3
  weight: 14
  keep: [bettor, patient, asker]
  effects: [morale: 1, tie: {kind: debt, from: asker, to: bettor}, name: {of: bettor, as: [the Loser, Neverwin, the Luckless]}]
# The patient dies, and the one who is left will not let the bettor have won.
- id: bettor_wins_at_last
  system: people
  interest: 4
  topics: [grief]
  keep: [bettor, patient, asker]
  effects: [die: patient, mark: {name: bereaved, on: asker}, tie: {kind: friend, from: asker, to: bettor, mutual: true}]

# Two elders seal a jar in honour of a triumph, for whichever outlives the other.
- id: jar_sealed_for_the_survivor
  system: people
  once: true
  topics: [drink]
  after: {any_of: [triumph], seasons: 1, chance: 2}
  cast:
    first: {age: elder, prefers: [merry, sly, stubborn]}
    second: {age: elder, unrelated_to: first, prefers: [proud, gloomy, stubborn]}
  details: {liquor: [plum brandy, heather mead, sloe gin, black barley wine, pear spirit, juniper cordial]}
  effects: [tie: {kind: friend, from: first, to: second, mutual: true}]
  then: [{one_of: [survivor_opens_the_jar, jar_opened_by_both], seasons: 1d4+5}]
# One dies. Each has been at the jar in secret, and it is water.
- id: survivor_opens_the_jar
  system: people
  interest: 3
  topics: [drink, grief]
  keep: [first, second, liquor]
  effects: [die: first]
# Each takes such care of the other that it is plain that neither wants to win.
- id: jar_opened_by_both
  system: people
  interest: 3
  weight: 14
  topics: [drink]
  keep: [first, second, liquor]
  effects: [morale: 1]
