# The Overseer's own child breaks the Overseer's own law, and is banished like anyone else.
- id: overseer_banishes_own_child
  system: people
  interest: 4
  weight: 200
  once: true
  when: {overseer: [honest, harsh, stubborn, proud, pious, diligent, cautious, loyal, bold], no_mark: [divided, oppressed]}
  cast:
    ruler: {same_as: trigger.ruler, office: overseer, no_mark: [maimed, withdrawn]}
    sleeper: {child_of: ruler, married: false, no_mark: [maimed, pledged]}
  details:
    keepsake: [a pair of mittens, a second blanket, half a cheese, a tinderbox, a pair of dry socks, a pot of honey]
  effects: [{mark: {name: exiled_for_sleeping, on: sleeper}}, {leave: sleeper}, {morale: -1}]
  then: [{one_of: [overseer_sleeps_on_watch], seasons: 1d4+3}]
# The Overseer stands the same watch every night, to prove that it can be done, and falls asleep.
- id: overseer_sleeps_on_watch
  system: people
  interest: 3
  keep: [ruler]
  cast:
    ruler: {office: overseer}
    sleeper: {same_as: trigger.sleeper, status: away}
    finder: {unrelated_to: ruler, prefers: [soldier, kind, loyal]}
  then: [{one_of: [overseer_follows_the_child, overseer_strikes_out_the_law], seasons: 1, decided: true}]
# The law is the same for everyone, and it lets the Overseer go after the child.
- id: overseer_follows_the_child
  system: people
  interest: 4
  tags: [abdication, deed_justice]
  favoured_by: [honest, stubborn, harsh, pious]
  keep: [ruler]
  cast: {ruler: {office: overseer}, sleeper: {same_as: trigger.sleeper, status: away}}
  effects: [{dismiss: ruler}, {leave: ruler}]
# The Overseer owns that the law was wrong, resigns, and fetches the child home.
- id: overseer_strikes_out_the_law
  system: people
  interest: 4
  weight: 16
  tags: [abdication]
  favoured_by: [kind, humble, generous, family]
  keep: [ruler]
  cast: {ruler: {office: overseer}, sleeper: {same_as: trigger.sleeper, status: away}}
  effects: [{dismiss: ruler, come_back: sleeper, morale: 2}, {unmark: {name: exiled_for_sleeping, on: sleeper}}]
