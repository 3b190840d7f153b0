# The Overseer takes to hearing petitions through a shut door, and has never been thought so wise.
- id: overseer_listens_behind_a_door
  system: people
  interest: 3
  weight: 14
  once: true
  when: {overseer: [shy, idle, dreamy, merry, patient, curious], no_mark: [divided, oppressed]}
  cast:
    ruler: {same_as: trigger.ruler, office: overseer, no_mark: [maimed, withdrawn]}
    petitioner: {unrelated_to: ruler, prefers: [hot_tempered, bold, proud]}
  details:
    matter: [a neighbour's chimney, a shared washing line, an unpaid bet, a shelf that had been promised,
      a place at table, a borrowed wheelbarrow, snoring next door]
  effects: [morale: 1]
  then: [{one_of: [overseers_room_found_empty], seasons: 2d4+6}]
# There has been nobody behind it. The hold dismisses the Overseer, and keeps the door.
- id: overseers_room_found_empty
  system: people
  interest: 4
  tags: [deposition]
  keep: [ruler, petitioner]
  cast: {ruler: {office: overseer}}
  details:
    pastime: [learning the flute, building a model of the hold in matchwood, teaching a bat to fetch,
      growing one very large mushroom, knitting, writing a romance, racing snails]
  effects: [dismiss: ruler]
  then: [{one_of: [door_keeps_its_practice], seasons: 1d3+1, chance: 70}]
# The next Overseer answers people, is thought shallow, and ends by consulting the door too.
- id: door_keeps_its_practice
  system: people
  cast: {incumbent: {office: overseer, other_than: [trigger.petitioner]}}
  effects: [morale: 1]
