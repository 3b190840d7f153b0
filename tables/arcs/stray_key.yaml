- id: key_to_nothing
  name: The key that fitted nothing
  beats:
    - {any_of: [deaths], as: {lost: victim}}
    - {any_of: [dead_dwarf_leaves_a_key], as: {lost: lost, mourner: mourner}}
    - {any_of: [key_opens_a_dancing_floor, key_is_never_turned], as: {mourner: mourner}}
