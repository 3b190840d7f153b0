- id: three_words_in_stone
  name: The unfinished memorial
  beats:
    - {any_of: [tablet_stops_short], as: {lost: lost, mourner: mourner}}
    - {any_of: [tablet_draws_confessions], as: {mourner: mourner}}
    - {any_of: [tablet_is_finished], as: {mourner: mourner}}
