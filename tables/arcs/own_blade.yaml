- id: killed_by_our_own
  name: The chip in the wound
  beats:
    - {any_of: [chip_found_in_the_wound], as: {lost: lost}}
    - {any_of: [blades_melted_unseen, blades_matched_to_the_chip], as: {lost: lost}}
    - {any_of: [many_own_to_one_blow, striker_calls_out_at_corners], as: {lost: lost}}
