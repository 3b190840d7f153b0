- id: voice_in_the_wall
  name: The enemy at the air hole
  beats:
    - {any_of: [sentries_talk_through_the_wall], as: {friend: listener}}
    - {any_of: [sentries_told_to_spy], as: {friend: listener}}
    - {any_of: [old_sentry_comes_to_call], as: {friend: listener}}
