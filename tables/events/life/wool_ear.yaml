# A fever deafens the whole hold, and a dwarf who never had much to say invents a speech of the hands.
- id: fever_stops_every_ear
  system: life
  interest: 3
  arises: chance
  weight: 4
  once: true
  tags: [sickness]
  topics: [plague]
  when: {year: {min: 8}, population: {min: 25}, not_happened: [learned_mending_song]}
  cast: {signer: {trait: [shy, humble, gloomy, dreamy], no_mark: [was_keeper]}}
  details: {illness: [wool-ear, felt fever, miller's ear, cork-ear, blanket fever, bell-founder's ear]}
  effects: [morale: -1, resources: -1d4]
  then: [{one_of: [signer_alone_stays_deaf, signer_shams_deafness], seasons: 2}]
# Everyone else recovers. They drop the signs, see what they have done, and take them up again.
- id: signer_alone_stays_deaf
  system: life
  interest: 3
  tags: [deed_plague]
  topics: [plague]
  keep: [signer, illness]
  effects: [mark: {name: maimed, on: signer}, morale: 1]
# The signer recovers too, and hides it sooner than go back to being dull.
- id: signer_shams_deafness
  system: life
  interest: 3
  topics: [plague]
  keep: [signer, illness]
  cast: {friend: {unrelated_to: signer, prefers: [kind, sly, curious]}}
  effects: [morale: 1, tie: {kind: friend, from: signer, to: friend, mutual: true}]
