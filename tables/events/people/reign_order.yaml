# A new Overseer's order, a sound one, cripples an old workmate, and no more orders come.
- id: early_order_lames_a_friend
  system: people
  interest: 3
  once: true
  after: {any_of: [new_overseer], seasons: 1d3+1, chance: 4}
  cast:
    ruler: {same_as: trigger.successor, office: overseer}
    friend: {unrelated_to: ruler, prefers: [bold, loyal, merry], no_mark: [was_overseer, pledged]}
  details:
    errand: [free a jammed hoist, clear a blocked flue, patch a leaking pipe, rehang a lamp over the stairwell,
      knock a nest out of an air hole, look at a cracked beam]
  effects:
    - {morale: -1, mark: {name: maimed, on: friend}}
    - tie: {kind: friend, from: ruler, to: friend, mutual: true}
  then: [{one_of: [lamed_friend_makes_the_overseer_choose], seasons: 1d2+1}]
# The same job needs doing again. The friend is carried in, and stays until a name is given.
- id: lamed_friend_makes_the_overseer_choose
  system: people
  interest: 4
  keep: [ruler, friend, errand]
  cast:
    ruler: {office: overseer}
    climber: {age: young, unrelated_to: ruler, prefers: [bold, cautious, diligent]}
  effects: [morale: 2]
