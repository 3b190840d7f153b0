- id: death_not_mourned
  name: The death that was not mourned
  beats:
    - {any_of: [deaths], as: {lost: victim}}
    - {any_of: [widow_is_not_sorry], as: {lost: lost, widowed: widowed}}
    - {any_of: [neighbour_heard_through_the_wall, widow_weeps_for_one_good_day], as: {widowed: widowed}}
