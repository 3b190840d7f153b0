# New terms close two lookout posts, whose watchers have faced each other for years and never spoken.
- id: boundary_posts_given_up
  system: diplomacy
  once: true
  after: {any_of: [treaty], seasons: 1d3, chance: 5}
  when: {year: {min: 16}, not_trigger: [gate_mortgaged, peace_with_a_hostage]}
  keep: [faction]
  cast:
    faction: {kind: faction, no_mark: [enemy, estranged]}
    watcher: {age: adult, prefers: [lookout, hunter, herder, shy, quiet]}
    sentry: {kind: foreigner, new: true, of: faction, title: sentry}
  details: {signal: [dipped a lantern twice, sounded one note on a horn, hoisted a shirt on a pole, banged a pan three times, sent up a puff of smoke, whistled the same four notes]}
  then: [{one_of: [far_sentry_carried_down, far_sentry_leaves_a_log], seasons: 3d6+4}]
# Both have gone on climbing up to signal. One evening there is no answer, and the watcher is in time.
- id: far_sentry_carried_down
  system: diplomacy
  interest: 3
  keep: [faction, watcher, sentry, signal]
  cast: {faction: {kind: faction, no_mark: [enemy]}}
  effects: [stance: {of: faction, by: 2}, name: {of: watcher, as: [Goodnight, Over-the-Way]}]
# The watcher is too late, and finds years of reports about one dwarf.
- id: far_sentry_leaves_a_log
  system: diplomacy
  interest: 3
  topics: [grief]
  keep: [faction, watcher, sentry, signal]
  cast: {faction: {kind: faction, no_mark: [enemy]}}
  details:
    entry: ["Enemy has a cough. Hope it is being seen to", "Enemy has a new hat. Suits the enemy", "Enemy late today. Could not eat until the enemy came",
      "Enemy fed the crows again. Have started doing the same", "Enemy asleep at post. Kept watch for both", "Enemy low today. Fell over on purpose, and the enemy laughed"]
  effects: [die: sentry, stance: {of: faction, by: 1}]
