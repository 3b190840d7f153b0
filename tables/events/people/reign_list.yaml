# An Overseer who saw to everything stops helping, and is hardest on the ablest dwarf.
- id: overseer_stops_helping
  system: people
  interest: 3
  weight: 15
  once: true
  when: {overseer: [diligent, cautious, loyal, generous, kind, bold, harsh], no_mark: [divided, oppressed]}
  cast:
    ruler: {same_as: trigger.ruler, office: overseer, no_mark: [maimed, withdrawn]}
    pupil: {unrelated_to: ruler, prefers: [diligent, loyal, humble], no_mark: [was_overseer, disgraced, pledged]}
  details:
    task: [the winter stores, the shift lists, the year's accounts, the order for lamp oil, the plan of the drains,
      the sharing out of rooms]
  effects: [{morale: -1}, {tie: {kind: grudge, from: pupil, to: ruler}}]
  then: [{one_of: [overseer_leaves_a_list], seasons: 1d4+4}]
# The Overseer was dying, and had a list of what the hold must learn. One line is not ticked.
- id: overseer_leaves_a_list
  system: people
  interest: 4
  cast:
    victim: {same_as: trigger.ruler, office: overseer}
    successor: {same_as: trigger.pupil, no_mark: [maimed, disgraced]}
  numbers: {lines: 4d20+60}
  effects:
    - untie: {kind: grudge, from: successor, to: victim}
    - die: victim
    - appoint: {office: overseer, who: successor}
    - {morale: 1, gain: {lore: 1}}
  then: [{one_of: [last_line_is_ticked], seasons: 2d6+8, chance: 70}]
  topics: [grief]
# The pupil, grown as sparing of praise as the teacher, comes on the list again.
- id: last_line_is_ticked
  system: people
  interest: 3
  cast:
    ruler: {same_as: trigger.successor, office: overseer}
    teacher: {same_as: trigger.victim, status: dead}
    junior: {age: young, unrelated_to: ruler, prefers: [diligent, shy]}
  effects: [{morale: 1}, {tie: {kind: friend, from: junior, to: ruler}}]
