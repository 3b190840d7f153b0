- id: carried_to_the_deep
  name: The longest way down
  beats:
    - {any_of: [elder_asks_to_see_the_deep], as: {parent: parent, child: child}}
    - {any_of: [elder_carried_to_the_deep, porter_repeats_the_journey], as: {child: child}}
