- id: told_to_wait
  name: The child who was told to wait
  beats:
    - {any_of: [relic_brings_a_memory], as: {cleaner: cleaner}}
    - {any_of: [waiting_child_found, waiting_child_had_gone], as: {cleaner: cleaner}}
