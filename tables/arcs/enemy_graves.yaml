- id: graves_for_the_enemy
  name: The enemy's graves
  beats:
    - {any_of: [enemy_dead_given_graves], as: {sexton: sexton}}
    - {any_of: [enemy_kin_finds_the_grave], as: {sexton: sexton, visitor: visitor}}
    - {any_of: [visitor_speaks_against_war, visitor_knew_all_along], as: {sexton: sexton}}
