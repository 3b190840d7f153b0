- id: far_barn
  name: The barn beyond the gorge
  beats:
    - {any_of: [bridge_to_the_barn_falls], as: {scaler: climber}}
    - {any_of: [climber_feeds_the_hold_by_string, proper_bridge_opened], as: {scaler: climber}}
