# Someone widowed goes on laying two places at table.
- id: widow_lays_two_places
  system: people
  once: true
  interest: 3
  tags: [mourning]
  after: {any_of: [deaths], seasons: 1d2, chance: 2}
  when: {not_trigger: [blame], not_happened: [avenger_lays_place]}
  cast:
    lost: {same_as: trigger.victim, status: dead, no_mark: [remembered]}
    mourner: {spouse_of: lost, no_mark: [bereaved]}
  details: {dish: [barley broth, mushroom pudding, leek pie, pease and bacon, fried turnip, oat porridge]}
  effects: [mark: {name: bereaved, on: mourner}]
  then: [{one_of: [child_eats_the_spare_supper, wrong_seat_ends_in_wedding, widow_clears_the_place], seasons: 2d4+2}]
  topics: [grief]
# The spare supper starts to vanish. It is a neighbour's child, and the mourner goes on cooking.
- id: child_eats_the_spare_supper
  system: people
  weight: 16
  keep: [mourner, dish]
  cast:
    mourner: {married: false}
    lost: {same_as: trigger.lost, status: dead}
    guest: {age: child, unrelated_to: mourner}
  effects: [tie: {kind: friend, from: guest, to: mourner, mutual: true}]
  then: [{one_of: [spare_supper_repaid], seasons: 4d6+56}]
  topics: [grief]
# The child, grown, brings supper to the mourner every night.
- id: spare_supper_repaid
  system: people
  keep: [mourner, guest, dish]
  cast: {mourner: {married: false}}
  effects: [morale: 1]
# Somebody sits in the dead one's place by mistake, and in the end marries the mourner.
- id: wrong_seat_ends_in_wedding
  system: people
  tags: [marriage]
  keep: [mourner, dish]
  cast:
    lost: {same_as: trigger.lost, status: dead}
    suitor: {could_marry: mourner, prefers: [dreamy, shy, kind]}
  effects: [{wed: [mourner, suitor]}, {unmark: {name: bereaved, on: mourner}}]
# One night the mourner forgets to lay it.
- id: widow_clears_the_place
  system: people
  weight: 9
  keep: [mourner, dish]
  cast: {mourner: {married: false}, lost: {same_as: trigger.lost, status: dead}}
  effects: [unmark: {name: bereaved, on: mourner}]
  topics: [grief]

# Someone widowed by the Overseer's fault holds the Overseer to account.
- id: widow_blames_overseer
  system: people
  once: true
  interest: 3
  tags: [mourning]
  after: {any_of: [deaths], seasons: 1, chance: 16}
  when: {trigger: [blame]}
  cast:
    ruler: {same_as: trigger.overseer, office: overseer}
    lost: {same_as: trigger.victim, status: dead, no_mark: [was_overseer, remembered]}
    mourner: {spouse_of: lost, no_mark: [bereaved]}
  effects:
    - mark: {name: bereaved, on: mourner}
    - tie: {kind: grudge, from: mourner, to: ruler}
    - morale: -1
  then: [{one_of: [overseer_works_the_dead_shift, blood_money_nailed_up], seasons: 1d4+1, decided: true}]
  topics: [grief]
# The Overseer does the dead one's work for a year, and is forgiven.
- id: overseer_works_the_dead_shift
  system: people
  interest: 3
  tags: [deed_justice]
  favoured_by: [kind, humble, honest, pious, diligent]
  keep: [mourner, ruler]
  cast:
    ruler: {office: overseer}
    lost: {same_as: trigger.lost, status: dead}
  effects: [{untie: {kind: grudge, from: mourner, to: ruler}}, {morale: 2}]
# The Overseer sends money, and the mourner nails it to the Overseer's door.
- id: blood_money_nailed_up
  system: people
  interest: 3
  favoured_by: [proud, greedy, harsh, sly, stubborn, vain]
  keep: [mourner, ruler]
  cast:
    ruler: {office: overseer}
    lost: {same_as: trigger.lost, status: dead}
  numbers: {coins: 3d10+20}
  effects: [{goods: -2}, {morale: -1}]
  then: [{one_of: [mourner_calls_for_the_count], seasons: 2d6, chance: 75}]
# The mourner stands against the Overseer.
- id: mourner_calls_for_the_count
  system: people
  interest: 3
  tags: [challenge]
  when: {no_mark: [divided, oppressed]}
  keep: [ruler]
  cast:
    ruler: {office: overseer}
    successor: {same_as: trigger.mourner, no_mark: [withdrawn]}
    lost: {same_as: trigger.lost, status: dead}
  then: [{one_of: [challenger_wins_the_count, overseer_survives_the_count, overseer_refuses_the_count], seasons: 1, decided: true}]
