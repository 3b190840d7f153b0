# The end of a hunger that was wrongly met: a dry shaft, a slow bridge or a burnt harvest.
- id: fall_to_want
  system: life
  interest: 5
  weight: 13
  topics: [famine, grief]
  when: {year: {min: 11}, no_room: [fishery]}
  effects: [end: starved]
