# A gang camps at the new find, sleeps when it is tired, and falls behind the calendar.
- id: deep_camp_loses_days
  system: dig
  once: true
  after: {any_of: [deed_depth], seasons: 1d3+1, chance: 11}
  when: {not_trigger: [whale_refloated], population: {min: 20}}
  keep: [place]
  cast: {ganger: {prefers: [stubborn, miner, proud]}}
  numbers: {days: 1d6+6}
  details: {proof: [a knotted string, a row of candle ends, a row of chalk marks, a stack of dirty plates, a heap of cheese rinds, notches on a pick handle]}
  effects: [urge: 1]
  then: [{one_of: [mourner_steps_round_a_day], seasons: 1d4+2}]
# With two calendars, someone who dreads an anniversary need never be where it is.
- id: mourner_steps_round_a_day
  system: people
  topics: [grief]
  keep: [place, ganger, days]
  cast: {mourner: {age: adult, married: false, unrelated_to: ganger, prefers: [gloomy, shy, loyal]}}
  then: [{one_of: [deep_camp_keeps_the_day], seasons: 12}]
# One year the mourner is sorry to have missed it, and in the camp it is still to come.
- id: deep_camp_keeps_the_day
  system: people
  interest: 3
  topics: [grief]
  keep: [place, ganger, mourner, days]
  effects: [morale: 1, tie: {kind: friend, from: mourner, to: ganger, mutual: true}]
