# A found relic proves to have changed hands only as an apology, and then it is left at a door.
- id: relic_left_as_an_apology
  system: culture
  interest: 3
  once: true
  after: {any_of: [relic_found], seasons: 1d4+1, chance: 10}
  when: {no_mark: [coveted_relic], not_trigger: [earlier_chronicle, delver_sends_up, prentice_piece], not_happened: [found_relic_claimed_twice, relic_brings_a_memory]}
  keep: [relic]
  cast:
    relic: {kind: relic}
    wronged: {age: adult, prefers: [merry, humble, kind]}
  numbers: {owners: 2d6+7}
  effects: [give: {relic: relic, to: wronged}]
  then: [{one_of: [everyone_owns_up_to_the_relic, friend_owns_up_to_the_relic], seasons: 1d2}]
# Asking who left it brings a confession from nearly everyone, and it had only been put down there.
- id: everyone_owns_up_to_the_relic
  system: people
  interest: 3
  weight: 7
  when: {population: {min: 18}}
  keep: [relic, wronged]
  cast:
    relic: {kind: relic, held_by: wronged}
    carrier: {unrelated_to: wronged, prefers: [porter, idle, dreamy]}
  numbers: {confessions: 1d6+8}
  details: {sin: [a stolen pudding, an imitation done at parties, a borrowed saw long since sold, a cat lured away with fish, a nickname, a burn on a lent blanket]}
  effects: [give: {relic: relic, to: hold}, morale: 1]
# A friend once hid a letter that would have taken the other away.
- id: friend_owns_up_to_the_relic
  system: people
  interest: 3
  keep: [relic, wronged]
  cast:
    relic: {kind: relic, held_by: wronged}
    friend: {age: adult, unrelated_to: wronged, prefers: [jealous, shy, loyal]}
  details: {offer: [a place with a great master, a berth on a long voyage, a partnership in a city shop, a post at a foreign court, a house left by a distant cousin, a share in a rich new mine]}
  effects: [tie: {kind: grudge, from: wronged, to: friend}]
  then: [{one_of: [apology_relic_goes_back], seasons: 2d6+10}]
# After years of silence the relic goes back the other way.
- id: apology_relic_goes_back
  system: people
  interest: 3
  keep: [relic, wronged, friend]
  cast: {relic: {kind: relic, held_by: wronged}}
  effects:
    - give: {relic: relic, to: friend}
    - untie: {kind: grudge, from: wronged, to: friend}
    - tie: {kind: friend, from: wronged, to: friend, mutual: true}
