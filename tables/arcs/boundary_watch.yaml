- id: two_lookouts
  name: The two lookouts
  beats:
    - {any_of: [boundary_posts_given_up], as: {ours: watcher, theirs: sentry}}
    - {any_of: [far_sentry_carried_down, far_sentry_leaves_a_log], as: {ours: watcher}}
