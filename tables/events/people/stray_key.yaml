# A key that fits nothing at home, and an evening a week that was never accounted for.
- id: dead_dwarf_leaves_a_key
  system: people
  once: true
  interest: 3
  after: {any_of: [deaths], seasons: 1d2, chance: 2}
  when: {year: {min: 20}, depth: {min: 3}, not_trigger: [herald_paints_the_dead_alone, overseer_dies_at_the_great_work, overseer_leaves_a_list]}
  cast:
    lost: {same_as: trigger.victim, status: dead, no_mark: [remembered, was_overseer]}
    mourner: {spouse_of: lost, married: false, no_mark: [bereaved]}
  details:
    hiding: [in the toe of a slipper, under the lining of a drawer, in a jar of nails, behind a loose hearthstone, sewn into a hat, at the bottom of the salt box]
  effects: [{mark: {name: remembered, on: lost}}, {mark: {name: bereaved, on: mourner}}]
  then: [{one_of: [key_opens_a_dancing_floor, key_is_never_turned], seasons: 1d6+2}]
  topics: [grief]
# The dead dwarf, who would never dance, had been learning in secret.
- id: key_opens_a_dancing_floor
  system: people
  interest: 3
  weight: 14
  keep: [mourner]
  cast:
    mourner: {married: false, no_mark: [maimed]}
    lost: {same_as: trigger.lost, status: dead}
    place: {kind: place, named: false, depth: {min: 1}}
  details: {dance: [the Miller's Reel, the Long Ladder, the Bucket Chain, Strip the Seam, the Goat's Wedding, Hands Across the Anvil]}
  effects:
    - unmark: {name: bereaved, on: mourner}
    - name: {of: place, as: [Dancing Floor, Reel, Left Foot], after: lost}
  topics: [grief]
# The mourner finds the door, and decides to go by what the marriage was.
- id: key_is_never_turned
  system: people
  interest: 3
  keep: [mourner]
  cast:
    mourner: {married: false}
    lost: {same_as: trigger.lost, status: dead}
    place: {kind: place, depth: {min: 1}}
  effects: [unmark: {name: bereaved, on: mourner}]
  topics: [grief]
