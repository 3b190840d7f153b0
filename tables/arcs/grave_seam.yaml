- id: fortune_under_the_graves
  name: The fortune under the graves
  beats:
    - {any_of: [seam_runs_under_the_graves], as: {mourner: mourner, lost: lost}}
    - {any_of: [graves_moved_for_the_seam, graves_left_on_the_seam], as: {mourner: mourner}}
    - {any_of: [mourner_will_not_be_told, mourner_opens_the_grave], as: {mourner: mourner}}
