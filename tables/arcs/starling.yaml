- id: voice_in_the_cage
  name: The voice in the cage
  beats:
    - {any_of: [deaths], as: {lost: victim}}
    - {any_of: [starling_keeps_a_voice], as: {lost: lost, mourner: mourner}}
    - {any_of: [starling_learns_the_answer, wild_starlings_have_the_voice], as: {mourner: mourner}}
