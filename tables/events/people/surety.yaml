# A debtor is let go abroad to raise the money, because a friend pledges ten years' labour.
- id: surety_stands_for_a_friend
  system: people
  interest: 3
  once: true
  arises: chance
  weight: 6
  when: {year: {min: 8}, population: {min: 20}}
  cast:
    debtor: {married: false, prefers: [dreamy, bold, idle, wealth]}
    surety: {unrelated_to: debtor, no_mark: [maimed], prefers: [loyal, stubborn, honest]}
  numbers: {coins: 4d20+120}
  effects:
    - tie: {kind: friend, from: surety, to: debtor, mutual: true}
    - {leave: debtor, mark: {name: pledged, on: surety}}
  then: [{one_of: [surety_will_not_swear], seasons: 4}]
# The day passes. The friend could go free by swearing that the debtor has fled, and will not.
- id: surety_will_not_swear
  system: people
  interest: 3
  keep: [surety, coins]
  cast: {debtor: {same_as: trigger.debtor, status: away}}
  effects: [resources: 1d4]
  then: [{one_of: [surety_proved_right, surety_was_deceived], seasons: 2d4+24}]
# The debtor's bones are found near home, with the money. The hauling has bent the friend for life.
- id: surety_proved_right
  system: people
  interest: 4
  tags: [deed_sacrifice]
  keep: [surety, coins]
  cast: {debtor: {same_as: trigger.debtor, status: away}}
  effects:
    - {die: debtor, goods: 1d4, mark: {name: maimed, on: surety}}
    - name: {of: surety, as: [the True, Crookback, the Sure]}
  topics: [burial_alive, grief]
# The debtor did flee, hears at last who has been paying, and comes home to take the harness.
- id: surety_was_deceived
  system: people
  interest: 4
  keep: [surety, coins]
  cast: {debtor: {same_as: trigger.debtor, status: away}}
  effects:
    - {come_back: debtor, mark: {name: maimed, on: surety}}
    - mark: {name: disgraced, on: debtor}
    - tie: {kind: debt, from: debtor, to: surety}
