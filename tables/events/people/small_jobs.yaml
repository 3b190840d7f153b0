# Things go wrong after a death, and a list shows how much the dead dwarf did unasked. Somebody
# takes on all of it but the last item, which makes no sense.
- id: small_jobs_come_to_light
  system: people
  once: true
  after: {any_of: [deaths], seasons: 1d2, chance: 3}
  when:
    year: {min: 8}
    population: {min: 20}
    not_trigger: [lender_found_too_late, feud_ends_in_a_death, relic_tracker_lost, died_with_the_bore, saved_light_spent_on_a_deathbed,
      overseer_dies_at_the_great_work, overseer_leaves_a_list]
  cast:
    lost: {same_as: trigger.victim, status: dead, no_mark: [remembered, was_overseer], trait: [humble, shy, kind, diligent, generous, patient, loyal]}
    finder: {unrelated_to: lost, prefers: [diligent, curious, honest]}
  numbers: {jobs: 2d10+14}
  details:
    fault: [the gate began to squeal, the stair lamps began to smoke, the drains began to gurgle, the benches began to wobble, the ladders began to shed rungs, the doors began to stick]
    noise: [drop a bucket, whistle flat, kick a can, rattle a ladder, bounce a ball, drag a shovel]
  effects: [mark: {name: remembered, on: lost}]
  then: [{one_of: [last_job_was_a_neighbour, last_job_was_a_child], seasons: 1d3}]
# The noise brought a solitary dwarf out to complain, and that was all the talk of the day.
- id: last_job_was_a_neighbour
  system: people
  interest: 3
  keep: [finder, noise]
  cast:
    lost: {same_as: trigger.lost, status: dead}
    loner: {married: false, unrelated_to: lost, prefers: [gloomy, harsh, hot_tempered, quiet]}
  effects: [{tie: {kind: friend, from: finder, to: loner}}, {morale: 1}]
# The noise told a frightened child that what moved in the dark was only a clumsy neighbour.
- id: last_job_was_a_child
  system: people
  interest: 3
  keep: [finder, noise]
  cast:
    lost: {same_as: trigger.lost, status: dead}
    child: {age: child, unrelated_to: lost, other_than: [finder]}
    finder: {unrelated_to: child}
  effects: [{tie: {kind: friend, from: child, to: finder}}, {morale: 1}]
