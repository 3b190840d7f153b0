- id: song_of_the_one_at_home
  name: The one who waited
  beats:
    - {any_of: [spouse_will_not_cheer], as: {hero: hero, singer: singer}}
    - {any_of: [spouse_sings_of_waiting], as: {hero: hero}}
    - {any_of: [hero_stops_at_the_door, hero_lets_another_go], as: {hero: hero}}
- id: luck_of_the_shift
  name: The luck of the shift
  beats:
    - {any_of: [hero_touched_for_luck], as: {hero: hero}}
    - {any_of: [luck_withheld_for_a_day], as: {hero: hero, faller: faller}}
    - {any_of: [luck_turns_out_to_be_looking], as: {hero: hero}}
