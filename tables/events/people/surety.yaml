# A debtor is let go abroad to raise the money, because a friend pledges ten years' labour.
- id: surety_stands_for_a_friend
  system: people
  interest: 3
  once: true
  arises: chance
  weight: 4
  when: {year: {min: 8}, population: {min: 20}}
  cast:
    debtor: {married: false, prefers: [dreamy, bold, idle, wealth]}
    surety: {unrelated_to: debtor, prefers: [loyal, stubborn, honest]}
  numbers: {coins: 4d20+120}
  effects:
    - tie: {kind: friend, from: surety, to: debtor, mutual: true}
    - {leave: debtor, mark: {name: pledged, on: surety}}
  then: [{one_of: [debtor_killed_on_the_road, debtor_runs_from_the_debt], seasons: 4}]
# The debtor has the money and is nearly home.
- id: debtor_killed_on_the_road
  system: people
  secret: true
  keep: [surety, coins]
  cast: {debtor: {same_as: trigger.debtor, status: away}}
  effects: [die: debtor]
  then: [{one_of: [surety_will_not_swear]}]
  topics: [burial_alive]
# Or never means to come.
- id: debtor_runs_from_the_debt
  system: people
  secret: true
  keep: [surety, coins]
  cast: {debtor: {same_as: trigger.debtor, status: away}}
  then: [{one_of: [surety_will_not_swear]}]
# The day passes. The friend could go free by swearing that the debtor has fled, and will not.
- id: surety_will_not_swear
  system: people
  interest: 3
  keep: [surety, coins]
  cast: {surety: {no_mark: [maimed]}, debtor: {same_as: trigger.debtor, status: any}}
  effects: [{resources: 1d4, mark: {name: withdrawn, on: surety}}]
  then: [{one_of: [surety_proved_right, surety_was_deceived], seasons: 2d4+24}]
# The debtor's bones are found near home, with the money. The hauling has bent the friend for life.
- id: surety_proved_right
  system: people
  interest: 4
  reveals: true
  tags: [deed_sacrifice]
  keep: [surety, coins]
  cast: {debtor: {same_as: trigger.debtor, status: dead}}
  effects:
    - {goods: 1d4, mark: {name: maimed, on: surety}}
    - unmark: {name: withdrawn, on: surety}
    - name: {of: surety, as: [the True, Crookback, the Sure]}
  topics: [burial_alive, grief]
# The debtor did flee, hears at last who has been paying, and comes home to take the harness.
- id: surety_was_deceived
  system: people
  interest: 4
  reveals: true
  keep: [surety, coins]
  cast: {debtor: {same_as: trigger.debtor, status: away}}
  effects:
    - {come_back: debtor, mark: {name: maimed, on: surety}}
    - unmark: {name: withdrawn, on: surety}
    - mark: {name: disgraced, on: debtor}
    - tie: {kind: debt, from: debtor, to: surety}
