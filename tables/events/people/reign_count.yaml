# The teller confesses to a new Overseer that the vote really went to someone else.
- id: teller_confesses_a_miscount
  system: people
  interest: 3
  once: true
  after: {any_of: [new_overseer], seasons: 1d2+4, chance: 5}
  when: {no_mark: [divided, oppressed]}
  cast:
    ruler: {same_as: trigger.successor, office: overseer}
    rival: {unrelated_to: ruler, prefers: [office, proud, patient], no_mark: [was_overseer, disgraced, pledged]}
    teller: {unrelated_to: ruler, prefers: [honest, scribe, shy], no_mark: [was_overseer]}
  details:
    slip: [counted one row twice, taken a seven for a one, sneezed and lost the place, forgotten to carry a ten,
      added in the date, left out everyone behind a pillar]
  then: [{one_of: [overseer_offers_the_keys_to_the_winner, overseer_rules_as_the_winner_would], seasons: 1, decided: true}]
# The Overseer owns up. The true winner has seen what the post is like, and demands a recount.
- id: overseer_offers_the_keys_to_the_winner
  system: people
  interest: 3
  favoured_by: [honest, humble, pious, idle]
  keep: [ruler, rival]
  cast: {ruler: {office: overseer}}
  effects: [{morale: 1}, {tie: {kind: friend, from: ruler, to: rival, mutual: true}}]
# The Overseer keeps the secret, and pays for it by doing everything that the winner had promised.
- id: overseer_rules_as_the_winner_would
  system: people
  interest: 3
  favoured_by: [sly, proud, jealous, office]
  keep: [ruler, rival]
  cast: {ruler: {office: overseer}}
  then: [{one_of: [true_winner_knew_all_along], seasons: 2d6+8}]
# The winner can count too, and has found this the easier way to govern.
- id: true_winner_knew_all_along
  system: people
  interest: 3
  keep: [ruler, rival]
  cast: {ruler: {office: overseer}}
  effects: [{morale: 1, resources: 1d4}, {tie: {kind: debt, from: ruler, to: rival}}]
