# Neighbours with young children fall out over a borrowed thing.
- id: feud_over_a_borrowing
  system: people
  once: true
  arises: chance
  weight: 7
  when: {year: {min: 6}}
  cast:
    scion: {age: child}
    lender: {parent_of: scion, no_mark: [maimed]}
    playmate: {age: child, unrelated_to: lender}
    borrower: {parent_of: playmate, unrelated_to: lender, no_mark: [maimed]}
  details: {trifle: [ladle, flat iron, sieve, bradawl, pie dish, bucket]}
  effects:
    - tie: {kind: grudge, from: lender, to: borrower, mutual: true}
    - mark: {name: feuding, on: lender}
    - mark: {name: feuding, on: borrower}
  then: [{one_of: [feud_builds_a_wall], seasons: 2d4}]
# It grows until they wall their shared passage down the middle.
- id: feud_builds_a_wall
  system: people
  interest: 3
  keep: [lender, borrower, trifle]
  cast: {borrower: {no_mark: [maimed]}, lender: {no_mark: [maimed], feels: {grudge: borrower}}}
  effects: [morale: -1]
  then: [{one_of: [feud_taught_to_a_child, feud_ends_through_the_wall, feud_ends_in_a_death], seasons: 3d6}]
# The lender's child is brought up to it.
- id: feud_taught_to_a_child
  system: people
  weight: 25
  keep: [lender, borrower, trifle]
  cast: {lender: {feels: {grudge: borrower}}, scion: {child_of: lender, age: child}}
  effects: [{tie: {kind: grudge, from: scion, to: borrower}}, {mark: {name: feuding, on: scion}}]
  then: [{one_of: [feud_ends_in_a_wedding, feud_heir_finds_the_thing], seasons: 2d6+52}]
# That child, grown, marries the borrower's.
- id: feud_ends_in_a_wedding
  system: people
  interest: 3
  weight: 60
  tags: [marriage]
  keep: [scion, trifle]
  cast:
    lender: {same_as: trigger.lender, status: any}
    borrower: {same_as: trigger.borrower, status: any}
    sweetheart: {child_of: borrower, could_marry: scion}
  effects:
    - {wed: [scion, sweetheart], morale: 2}
    - untie: {kind: grudge, from: scion, to: borrower}
    - untie: {kind: grudge, from: lender, to: borrower, mutual: true}
# Or finds the thing at home, where it always was.
- id: feud_heir_finds_the_thing
  system: people
  interest: 3
  keep: [scion, trifle]
  cast:
    lender: {same_as: trigger.lender, status: any}
    borrower: {same_as: trigger.borrower, no_mark: [withdrawn]}
    scion: {age: any, feels: {grudge: borrower}}
  effects:
    - untie: {kind: grudge, from: scion, to: borrower}
    - untie: {kind: grudge, from: lender, to: borrower, mutual: true}
# One notices that the other has stopped being a nuisance, and breaks through in time.
- id: feud_ends_through_the_wall
  system: people
  interest: 3
  tags: [heroic]
  keep: [lender, trifle]
  cast: {hero: {same_as: trigger.borrower, no_mark: [maimed, withdrawn], feels: {grudge: lender}}}
  effects:
    - untie: {kind: grudge, from: lender, to: hero, mutual: true}
    - tie: {kind: debt, from: lender, to: hero}
# A shove kills the borrower.
- id: feud_ends_in_a_death
  system: people
  interest: 4
  weight: 14
  tags: [scandal]
  keep: [trifle]
  cast:
    ruler: {office: overseer}
    victim: {same_as: trigger.borrower, no_mark: [withdrawn]}
    culprit: {same_as: trigger.lender, no_mark: [maimed, withdrawn], feels: {grudge: victim}}
  effects: [{die: victim}, {morale: -2}, {mark: {name: disgraced, on: culprit}}]
  then: [{one_of: [killer_sent_out_of_the_gate, killer_carries_the_wall], seasons: 1, decided: true}]
  topics: [murder]
# The killer is banished.
- id: killer_sent_out_of_the_gate
  system: people
  tags: [deed_justice]
  favoured_by: [harsh, pious, honest]
  keep: [culprit, trifle]
  cast:
    ruler: {office: overseer}
    lost: {same_as: trigger.victim, status: dead}
  effects: [{mark: {name: exiled, on: culprit}}, {mark: {name: banished, on: culprit}}, {leave: culprit}]
  topics: [murder]
# Or must make the wall into the dead dwarf's tomb.
- id: killer_carries_the_wall
  system: people
  interest: 3
  tags: [deed_justice]
  favoured_by: [kind, patient, sly]
  keep: [culprit, trifle]
  cast:
    ruler: {office: overseer}
    lost: {same_as: trigger.victim, status: dead}
  effects: [morale: 1]
  topics: [murder]

# Any grudge: the Overseer puts the two on one rope.
- id: enemies_put_on_one_rope
  system: people
  once: true
  arises: chance
  weight: 24
  cast:
    ruler: {office: overseer}
    bearer: {has_tie: [grudge], no_mark: [feuding, bereaved]}
    enemy: {target_of: {grudge: bearer}, unrelated_to: bearer, no_mark: [maimed]}
  then: [{one_of: [rope_is_held, rope_changes_nothing], seasons: 1d3}]
# The one with the grudge holds on.
- id: rope_is_held
  system: people
  interest: 3
  weight: 15
  tags: [heroic]
  keep: [enemy]
  cast: {hero: {same_as: trigger.bearer, no_mark: [maimed, withdrawn]}}
  effects:
    - untie: {kind: grudge, from: hero, to: enemy, mutual: true}
    - tie: {kind: debt, from: enemy, to: hero}
    - name: {of: hero, as: [Ropehand, Holdfast, the Anchor]}
# They hate each other still, and are the best pair in the hold.
- id: rope_changes_nothing
  system: people
  keep: [bearer, enemy]
  effects: [resources: 2d4]
# Any debt: it is called in, for something small and dreadful.
- id: debt_called_in_for_an_audience
  system: people
  once: true
  arises: chance
  weight: 14
  cast:
    debtor: {has_tie: [debt], no_mark: [disgraced]}
    creditor: {target_of: {debt: debtor}, no_mark: [maimed]}
  details: {recital: [an epic poem about gravel, a history of the hinge, a suite for bagpipe, a tragedy in nine acts]}
  effects: [untie: {kind: debt, from: debtor, to: creditor}]
  then: [{one_of: [debtor_asks_for_more, debtor_tells_the_truth], seasons: 1d3}]
# The debtor, now free, wants to hear the rest.
- id: debtor_asks_for_more
  system: people
  keep: [debtor, creditor, recital]
  effects: [tie: {kind: friend, from: debtor, to: creditor, mutual: true}]
# Or gives an honest opinion.
- id: debtor_tells_the_truth
  system: people
  keep: [debtor, creditor, recital]
  effects: [tie: {kind: grudge, from: creditor, to: debtor}]
# Any friendship: each owns up to an accident, thinking that the other did it.
- id: friends_both_confess
  system: people
  once: true
  arises: chance
  weight: 8
  cast:
    ruler: {office: overseer}
    one: {has_tie: [friend], no_mark: [pledged, disgraced]}
    other: {target_of: {friend: one}, no_mark: [maimed]}
  details: {damage: [a winter's oil let run down the drain, the seed store left open to the damp, the great rope cut through]}
  effects: [resources: -1d4]
  then: [{one_of: [friends_cleared_by_a_goat], seasons: 1d3}]
# It was neither.
- id: friends_cleared_by_a_goat
  system: people
  keep: [one, other]
  effects: [morale: 1]
