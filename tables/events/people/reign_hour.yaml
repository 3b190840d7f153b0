# A new Overseer strikes out an unexplained weekly hour in the dead one's daybook.
- id: overseer_strikes_out_an_hour
  system: people
  once: true
  after: {any_of: [new_overseer], seasons: 1d2, chance: 40}
  when: {trigger: [former_died]}
  cast:
    ruler: {same_as: trigger.successor, office: overseer, trait: [diligent]}
    former: {same_as: trigger.former, status: dead}
  details: {sign: [a small circle, a cross, a drawing of a kettle, a pair of dots, a blot, a wavy line]}
  then: [{one_of: [overseer_learns_what_the_hour_was], seasons: 1d3+2}]
# It was the hour in which the old Overseer was nobody. The host has come to offer it again.
- id: overseer_learns_what_the_hour_was
  system: people
  interest: 3
  keep: [ruler, sign]
  cast:
    ruler: {office: overseer}
    former: {same_as: trigger.former, status: dead}
    host: {unrelated_to: former, prefers: [quiet, shy, kind, patient], no_mark: [was_overseer]}
  details: {chore: [shell beans, wind wool, polish spoons, pair socks, crack nuts, sort buttons, trim wicks]}
  effects: [{morale: 1}, {tie: {kind: friend, from: ruler, to: host, mutual: true}}]
