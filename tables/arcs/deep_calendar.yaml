- id: two_calendars
  name: The two calendars
  beats:
    - {any_of: [deep_camp_loses_days], as: {ganger: ganger}}
    - {any_of: [mourner_steps_round_a_day], as: {mourner: mourner}}
    - {any_of: [deep_camp_keeps_the_day], as: {mourner: mourner}}
