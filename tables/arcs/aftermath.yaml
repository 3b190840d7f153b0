- id: enemy_for_a_day
  name: The dwarf who played the enemy
  beats:
    - {any_of: [victory_acted_every_year], as: {player: player}}
    - {any_of: [acted_enemy_wins], as: {player: player}}
    - {any_of: [acted_enemy_made_an_office, acted_enemy_told_to_lose], as: {player: player}}
- id: defeat_put_to_use
  name: The defeat put to use
  beats:
    - {any_of: [defeat_reported_as_victory], as: {writer: writer, faction: faction}}
    - {any_of: [boaster_teaches_the_defeat], as: {writer: writer}}
    - {any_of: [neighbours_saved_by_our_mistakes], as: {writer: writer}}
