# A wasting sickness strikes only the potter's friends, and the potter brings each sufferer another cup.
- id: gripes_take_the_potters_friends
  system: life
  interest: 3
  arises: chance
  weight: 8
  once: true
  tags: [sickness]
  topics: [plague, grief]
  when: {year: {min: 8}, population: {min: 25}, not_happened: [learned_mending_song]}
  cast:
    potter: {craft: [potter], named: false}
    victim: {unrelated_to: potter}
  numbers: {sick: 1d4+5}
  details: {glaze: [yellow, apple-green, orange, honey-coloured, sky-blue, cherry-red]}
  effects: [die: victim, morale: -1]
  then: [{one_of: [potter_cries_the_glaze, potter_grows_clumsy], seasons: 1}]
# It is the glaze. The potter proves it by drinking, and tells everyone.
- id: potter_cries_the_glaze
  system: life
  interest: 3
  tags: [deed_plague]
  topics: [plague, grief]
  keep: [potter, glaze]
  cast: {lost: {same_as: trigger.victim, status: dead}}
  effects: [gain: {healing: 1}, name: {of: potter, as: [the Taster, Plain-Cup]}]
# It is the glaze. The potter cannot say so, and breaks every cup as if by accident.
- id: potter_grows_clumsy
  system: life
  interest: 3
  secret: true
  topics: [plague, grief]
  keep: [potter, glaze]
  cast:
    lost: {same_as: trigger.victim, status: dead}
    owner: {unrelated_to: potter, prefers: [cautious, kind, loyal]}  # of the cup that is missed
  effects: [name: {of: potter, as: [Butterfingers, the Elbow]}]
  then: [{one_of: [last_bright_cup_turns_up], seasons: 3d6+10}]
# One cup was missed. It is about to be given to someone, and is held out of reach.
- id: last_bright_cup_turns_up
  system: life
  interest: 3
  reveals: true
  topics: [plague, grief]
  keep: [potter, glaze, owner]
  cast: {lost: {same_as: trigger.lost, status: dead}}
  effects: [gain: {healing: 1}, tie: {kind: debt, from: potter, to: owner}]
