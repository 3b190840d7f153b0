- id: overseer_after_the_count
  name: The Overseer out of office
  beats:
    - {any_of: [challenge], as: {ruler: ruler}}
    - {any_of: [challenger_wins_the_count], as: {ruler: ruler}}
    - {any_of: [old_overseer_stands_pledge, old_overseer_tries_every_order, old_overseer_goes_in_first], as: {ruler: ruler}}
