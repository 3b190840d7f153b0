# The Overseer has named an heir, and promises every year to hand over in the next.
- id: heir_is_told_next_year
  system: people
  interest: 3
  weight: 7
  once: true
  when: {no_mark: [divided, oppressed]}
  cast:
    ruler: {same_as: trigger.ruler, office: overseer, no_mark: [maimed, withdrawn]}
    heir: {unrelated_to: ruler, married: false, prefers: [patient, loyal, office], no_mark: [was_overseer, disgraced, pledged]}
  details:
    excuse: [the drains were finished, the accounts were straight, the new lamps were hung, the stores had been counted,
      the stairs had been mended, things were quieter, the gate had been rehung]
  then: [{one_of: [heir_dies_waiting, heir_is_overtaken_on_the_road], seasons: 2d6+16}]
# The heir dies first. The Overseer has the dead dwarf entered as ruler for one day, and then goes.
- id: heir_dies_waiting
  system: people
  interest: 4
  weight: 13
  tags: [abdication]
  keep: [ruler]
  cast: {ruler: {office: overseer}, victim: {same_as: trigger.heir}}
  details:
    plan: [a bench on every landing, hot water for the night shift, a rail on the long stair, a lamp outside every door,
      a holiday at midwinter, a second helping for apprentices]
  effects: [{die: victim}, {dismiss: ruler}, {morale: -1}]
  topics: [grief]
# The heir walks out. The Overseer follows with the keys, further than they have been in years.
- id: heir_is_overtaken_on_the_road
  system: people
  interest: 4
  tags: [abdication]
  keep: [ruler]
  cast: {ruler: {office: overseer}, successor: {same_as: trigger.heir, married: false, no_mark: [maimed, disgraced]}}
  numbers: {miles: 2d6+8}
  effects: [{dismiss: ruler}, {appoint: {office: overseer, who: successor}}, {morale: 1}]
