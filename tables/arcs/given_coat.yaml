- id: coat_from_behind
  name: The coat seen from behind
  beats:
    - {any_of: [deaths], as: {lost: victim}}
    - {any_of: [coat_seen_from_behind], as: {lost: lost, mourner: mourner, wearer: wearer}}
    - {any_of: [coat_walks_home_ahead], as: {mourner: mourner}}
    - {any_of: [coat_is_altered_to_fit], as: {mourner: mourner}}
