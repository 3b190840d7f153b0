- id: too_rich_to_borrow
  name: Too rich to borrow
  beats:
    - {any_of: [nobody_needs_to_borrow], as: {lender: lender, neighbour: neighbour}}
    - {any_of: [lender_found_too_late, hold_breaks_its_new_things], as: {neighbour: neighbour}}
