# Each spot is [x, y, size] on a shield 100 wide and 120 tall; dexter is the viewer's left.
# `lead` and `trail` are the blazon's words before and after the charges.

# A plain field
- id: between_three
  slots: [{at: [[50, 56, 48]]}, {lead: between, at: [[17, 17, 21], [83, 17, 21], [50, 98, 21]]}]
- id: under_three
  weight: 14
  slots: [{at: [[50, 67, 64]]}, {lead: in chief, at: [[21, 18, 21], [50, 18, 21], [79, 18, 21]]}]
- id: under_two
  slots: [{at: [[50, 68, 62]]}, {lead: in chief, at: [[27, 20, 26], [73, 20, 26]]}]
- id: over_one
  slots: [{at: [[50, 42, 66]]}, {lead: in base, at: [[50, 94, 26]]}]
- id: two_over_one
  weight: 6
  slots: [{trail: in fess, at: [[27, 34, 40], [73, 34, 40]]}, {lead: in base, at: [[50, 84, 36]]}]

# An ordinary
- id: chief_over_one
  weight: 24
  ordinary: chief
  slots: [{at: [[50, 72, 62]]}, {on: ordinary, at: [[21, 16, 21], [50, 16, 21], [79, 16, 21]]}]
- id: chief_over_three
  ordinary: chief
  slots: [{at: [[28, 55, 32], [72, 55, 32], [50, 91, 32]]}, {on: ordinary, at: [[50, 16, 24]]}]
- id: base_under_one
  ordinary: base
  slots: [{at: [[50, 42, 66]]}, {on: ordinary, at: [[50, 101, 20]]}]
- id: fess_between_three
  ordinary: fess
  slots:
    - {lead: between, at: [[27, 20, 29], [73, 20, 29], [50, 93, 30]]}
    - {on: ordinary, at: [[20, 56, 20], [50, 56, 20], [80, 56, 20]]}
- id: plain_fess
  weight: 2
  ordinary: fess
  slots: [{lead: between, at: [[27, 20, 29], [73, 20, 29], [50, 93, 30]]}]
- id: chevron_between_three
  weight: 3
  ordinary: chevron
  slots: [{lead: between, at: [[22, 23, 31], [78, 23, 31], [50, 95, 28]]}]
- id: charged_chevron
  weight: 12
  ordinary: chevron
  slots:
    - {lead: between, at: [[22, 23, 31], [78, 23, 31], [50, 95, 28]]}
    - {on: ordinary, at: [[50, 52, 17]]}
- id: in_the_valley
  weight: 6
  ordinary: chevron_inverted
  slots: [{lead: in chief, at: [[50, 24, 38]]}, {on: ordinary, at: [[50, 79, 17]]}]
- id: bend_between_two
  ordinary: bend
  slots:
    - {lead: between, at: [[76, 23, 33], [27, 83, 29]]}
    - {on: ordinary, trail: palewise, at: [[22, 23, 17], [48, 51, 17], [74, 79, 17]]}
- id: bend_sinister_between_two
  weight: 5
  ordinary: bend_sinister
  slots:
    - {lead: between, at: [[24, 23, 33], [73, 83, 29]]}
    - {on: ordinary, trail: palewise, at: [[78, 23, 17], [52, 51, 17], [26, 79, 17]]}
- id: pale_between_two
  ordinary: pale
  slots:
    - {on: ordinary, at: [[50, 22, 26], [50, 56, 26], [50, 90, 26]]}
    - {lead: between, at: [[15, 50, 21], [85, 50, 21]]}
- id: cross_between_four
  weight: 7
  ordinary: cross
  slots:
    - {lead: between, at: [[19, 20, 26], [81, 20, 26], [22, 80, 25], [78, 80, 25]]}
    - {on: ordinary, at: [[50, 52, 19]]}
- id: saltire_between_four
  weight: 6
  ordinary: saltire
  slots:
    - {lead: between, at: [[50, 17, 23], [15, 54, 21], [85, 54, 21], [50, 94, 24]]}
    - {on: ordinary, at: [[50, 54, 19]]}
- id: pall_between_three
  weight: 6
  ordinary: pall
  slots:
    - {lead: between, at: [[50, 17, 25], [20, 70, 27], [80, 70, 27]]}
    - {on: ordinary, at: [[50, 55, 17]]}
- id: pile_between_two
  ordinary: pile
  slots: [{on: ordinary, at: [[50, 26, 40]]}, {lead: between, at: [[19, 80, 20], [81, 80, 20]]}]
- id: bars_under_two
  weight: 2
  ordinary: bars
  slots: [{lead: in chief, at: [[27, 24, 36], [73, 24, 36]]}]
- id: among_pallets
  weight: 2
  ordinary: pallets
  slots: [{lead: in pale, at: [[50, 30, 40], [50, 80, 40]]}]
- id: with_a_canton
  weight: 7
  ordinary: canton
  slots: [{at: [[52, 70, 60]]}, {on: ordinary, at: [[19, 18, 25]]}]
- id: with_flaunches
  weight: 6
  ordinary: flaunches
  slots: [{at: [[50, 55, 52]]}, {on: ordinary, at: [[10, 52, 15], [90, 52, 15]]}]
- id: within_a_bordure
  ordinary: bordure
  slots: [{at: [[50, 66, 50]]}, {lead: in chief, at: [[33, 27, 19], [67, 27, 19]]}]
- id: within_an_orle
  weight: 5
  ordinary: orle
  slots: [{at: [[50, 46, 52]]}, {lead: in base, at: [[50, 86, 19]]}]

# An ordinary that carries all, on a fur or a pattern
- {id: bare_pile, weight: 3, ordinary: pile, slots: [{on: ordinary, at: [[50, 26, 40]]}]}
- id: bare_fess
  weight: 4
  ordinary: fess
  slots: [{on: ordinary, at: [[19, 56, 25], [50, 56, 25], [81, 56, 25]]}]
- id: bare_pale
  weight: 3
  ordinary: pale
  slots: [{on: ordinary, at: [[50, 22, 26], [50, 56, 26], [50, 90, 26]]}]
- id: pattern_and_chief
  weight: 7
  divisions: [barry, paly, bendy, chevronny, chequy, lozengy]
  ordinary: chief
  slots: [{on: ordinary, at: [[19, 16, 25], [50, 16, 25], [81, 16, 25]]}]
- id: pattern_and_pile
  weight: 7
  divisions: [barry, bendy, chequy, lozengy]
  ordinary: pile
  slots: [{on: ordinary, at: [[50, 27, 42]]}]
- id: pattern_and_fess
  weight: 5
  divisions: [paly, gyronny, chequy, lozengy]
  ordinary: fess
  slots: [{on: ordinary, at: [[19, 56, 26], [50, 56, 26], [81, 56, 26]]}]

# A divided field. What lies on both a metal and a colour is counterchanged.
- id: one_across
  weight: 5
  divisions: [per_pale, per_fess, per_bend, per_bend_sinister, quarterly, per_saltire]
  slots: [{on: both, at: [[50, 55, 72]]}]
- id: across_under_two
  weight: 12
  divisions: [per_pale]
  slots: [{on: both, at: [[50, 68, 62]]}, {on: both, lead: in chief, at: [[25, 20, 25], [75, 20, 25]]}]
- id: parted_chevron
  weight: 1
  divisions: [per_pale]
  ordinary: chevron
  slots: [{on: both, lead: between, at: [[22, 23, 31], [78, 23, 31], [50, 95, 28]]}]
- id: side_by_side
  weight: 7
  divisions: [per_pale]
  slots: [{lead: in dexter, at: [[24, 52, 39]]}, {on: second, lead: in sinister, at: [[76, 52, 39]]}]
- id: above_and_below
  divisions: [per_fess]
  slots: [{lead: in chief, at: [[50, 27, 45]]}, {on: second, lead: in base, at: [[50, 85, 40]]}]
- id: either_side_of_a_bend
  divisions: [per_bend]
  slots: [{lead: in chief, at: [[71, 27, 40]]}, {on: second, lead: in base, at: [[33, 79, 36]]}]
- id: either_side_of_a_bend_sinister
  weight: 6
  divisions: [per_bend_sinister]
  slots: [{lead: in chief, at: [[29, 27, 40]]}, {on: second, lead: in base, at: [[67, 79, 36]]}]
- id: under_the_mountain
  weight: 14
  divisions: [per_chevron]
  slots: [{on: second, lead: in base, at: [[50, 84, 42]]}, {lead: in chief, at: [[22, 23, 29], [78, 23, 29]]}]
- id: over_the_valley
  weight: 7
  divisions: [per_chevron_inverted]
  slots: [{lead: in chief, at: [[50, 27, 44]]}, {on: second, lead: in base, at: [[50, 97, 24]]}]
- id: four_quarters
  weight: 8
  divisions: [quarterly]
  slots:
    - {lead: in bend, at: [[24, 27, 36], [73, 80, 32]]}
    - {on: second, lead: in bend sinister, at: [[76, 27, 32], [27, 80, 30]]}
- id: four_wedges
  weight: 6
  divisions: [per_saltire]
  slots:
    - {lead: in pale, at: [[50, 19, 30], [50, 92, 33]]}
    - {on: second, lead: in fess, at: [[18, 54, 25], [82, 54, 25]]}
