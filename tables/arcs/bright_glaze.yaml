- id: poisoned_gift
  name: The bright cups
  beats:
    - {any_of: [gripes_take_the_potters_friends], as: {maker: potter}}
    - {any_of: [potter_cries_the_glaze, last_bright_cup_turns_up], as: {maker: potter}}
