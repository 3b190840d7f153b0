- id: fed_to_dig
  name: The dry shaft
  beats:
    - {any_of: [seep_runs_dry], as: {sinker: digger}}
    - {any_of: [diggers_eat_for_everyone, gravedigger_strikes_water], as: {sinker: digger}}
