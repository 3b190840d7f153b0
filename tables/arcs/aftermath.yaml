- id: defeat_put_to_use
  name: The defeat put to use
  beats:
    - {any_of: [defeat_reported_as_victory], as: {writer: writer, faction: faction}}
    - {any_of: [boaster_teaches_the_defeat], as: {writer: writer}}
    - {any_of: [neighbours_saved_by_our_mistakes], as: {writer: writer}}
