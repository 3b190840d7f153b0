- id: child_boarded_out
  name: The child sent away to be fed
  beats:
    - {any_of: [child_sent_to_be_fed], as: {parent: parent, child: child}}
    - {any_of: [parent_digs_for_the_board], as: {parent: parent}}
    - {any_of: [boarded_child_fetched_home, boarded_child_left_in_peace], as: {parent: parent}}
    - {any_of: [boarded_child_measures_the_heading, boarded_child_finds_the_receipt], as: {parent: parent}}
