# What comes of `shining_stone`.

# Those who work the stone fall ill, the finder worst, and a healer sees why.
- id: pale_light_sickens
  topics: [plague]
  system: dig
  interest: 3
  keep: [place, miner]
  cast: {healer: {prefers: [healer, curious, honest]}}
  effects: [morale: -1, mark: {name: withdrawn, on: miner}]
  then: [{one_of: [pale_light_mined_on, pale_light_old_shift, pale_light_finder_stays], seasons: 1, decided: true}]
# The Overseer will not give up the trade, until it kills someone.
- id: pale_light_mined_on
  system: dig
  interest: 3
  tags: [blame]
  favoured_by: [greedy, stubborn, harsh, wealth]
  keep: [place, miner, healer]
  cast: {overseer: {office: overseer}, victim: {prefers: [porter, miner]}}
  effects: [goods: 4d6, die: victim, tie: {kind: grudge, from: healer, to: overseer}]
  then: [{one_of: [pale_light_old_shift, pale_light_finder_stays], seasons: 1}]
# The old wall it up, having the fewest years to lose. The finder lives, in ruined health.
- id: pale_light_old_shift
  system: dig
  interest: 4
  tags: [sung, deed_sacrifice]
  keep: [place]
  cast: {finder: {same_as: trigger.miner, optional: true}, victim: {age: elder}}
  effects:
    - {die: victim, name: {of: place, as: [Wall, Last Shift], after: victim}}
    - {unmark: {name: withdrawn, on: finder}, mark: {name: maimed, on: finder}}
    - mark: {name: withdrawn, on: place}
# The finder, who is dying already, builds the wall alone.
- id: pale_light_finder_stays
  topics: [burial_alive]
  system: dig
  interest: 4
  weight: 6
  tags: [deed_sacrifice]
  keep: [place]
  cast: {victim: {same_as: trigger.miner}}
  effects: [die: victim, name: {of: place, as: [Wall, Lamp], after: victim}, mark: {name: withdrawn, on: place}]
