- id: tainted_harvest
  name: The tainted harvest
  beats:
    - {any_of: [black_grains_in_the_harvest], as: {finder: cook}}
    - {any_of: [harvest_picked_over, cook_finds_it_would_have_floated], as: {finder: cook}}
