# The Overseer has kept count of every wrong decision, and demands to be tried for them.
- id: overseer_demands_a_trial
  system: people
  interest: 3
  weight: 21
  once: true
  when: {overseer: [gloomy, pious, honest, humble, kind], no_mark: [divided, oppressed]}
  cast:
    ruler: {same_as: trigger.ruler, office: overseer, no_mark: [maimed, withdrawn]}
    advocate: {unrelated_to: ruler, prefers: [hot_tempered, stubborn, harsh], no_mark: [was_overseer, disgraced]}
  numbers: {charges: 3d20+40}
  then: [{one_of: [overseer_guilty_on_one_count, hold_claims_its_share_of_blame], seasons: 1}]
# Acquittal is no comfort. The advocate brings one small true charge, which can be paid for.
- id: overseer_guilty_on_one_count
  system: people
  interest: 4
  tags: [abdication, deed_justice]
  keep: [ruler, advocate]
  cast: {ruler: {office: overseer}}
  details:
    slight: [yawned, picked up a book, dozed off, laughed, begun on a pie, called for the next in line]
    penalty: [peeling turnips, carrying slops, scouring pots, sweeping the stairs, sorting nails, carding wool]
  effects: [{dismiss: ruler, morale: 1}, {tie: {kind: friend, from: ruler, to: advocate, mutual: true}}]
# The advocate calls everyone who had a hand in each mistake, until the dock holds the whole hold.
- id: hold_claims_its_share_of_blame
  system: people
  interest: 4
  tags: [deed_justice]
  keep: [ruler, advocate, charges]
  cast: {ruler: {office: overseer}}
  effects: [{morale: 2}, {tie: {kind: debt, from: ruler, to: advocate}}]
