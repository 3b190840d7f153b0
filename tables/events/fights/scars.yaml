# A defender loses the right hand, and will not be helped.
- id: veteran_loses_hand
  system: fights
  after: {any_of: [battle_won, battle_lost, siege_sally], seasons: 1, chance: 2}
  cast: {veteran: {prefers: [soldier, proud, stubborn], married: false}}
  effects: [mark: {name: maimed, on: veteran}]
  then: [{one_of: [veteran_sends_hands_back], seasons: 1d4+1}]
# A neighbour makes one iron hand after another, and each is sent back.
- id: veteran_sends_hands_back
  system: fights
  interest: 3
  keep: [veteran]
  cast: {maker: {prefers: [smith, tinker, patient], married: false, unrelated_to: veteran}}
  numbers: {hands: 1d6+5}
  then: [{one_of: [veteran_takes_hand, veteran_teaches_left], seasons: 1d6+2}]
# There was nothing wrong with the hands but that a good one would end the fittings.
- id: veteran_takes_hand
  system: fights
  interest: 3
  weight: 60
  tags: [marriage]
  keep: [veteran, maker, hands]
  cast: {maker: {could_marry: veteran}}
  effects: [wed: [veteran, maker], morale: 1]
# The maker gives up and makes a left-handed axe, and the veteran founds a school of fighting.
- id: veteran_teaches_left
  system: fights
  interest: 3
  keep: [veteran, maker, hands]
  effects: [gain: {might: 2}, tie: {kind: friend, from: veteran, to: maker, mutual: true}, name: {of: veteran, as: [Widdershins, Wrong-Hand]}]

# The place where a defender fell takes their name, because people step round it.
- id: stand_named
  system: fights
  rest_years: 40
  after: {any_of: [battle_won], seasons: 1d4+1, chance: 24}
  when: {trigger: [deaths]}
  cast:
    fallen: {same_as: trigger.victim, status: dead}
    place: {kind: place, same_as: trigger.place, named: false}
  effects: [name: {of: place, as: [Stand, Step, Ground], after: fallen}]
  then: [{one_of: [stand_outlives_memory], seasons: 4d10+90}]
# Long afterwards, a child still steps round the spot, and has a wrong reason.
- id: stand_outlives_memory
  system: fights
  keep: [place]
  cast: {fallen: {same_as: trigger.fallen, status: dead}, child: {age: child}}
  details: {belief: [it makes your beard fall out, there is a hole under it, somebody once dropped a pie there, it stops you growing, that bit of floor is only painted on, whoever treads there has to marry a goblin]}
