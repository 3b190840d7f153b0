- id: parent_at_the_childs_work
  name: The parent who took a child's place
  beats:
    - {any_of: [deaths], as: {lost: victim}}
    - {any_of: [parent_takes_the_childs_place], as: {lost: lost, parent: parent}}
    - {any_of: [parent_hears_own_saying, parent_reads_the_tallies], as: {parent: parent}}
