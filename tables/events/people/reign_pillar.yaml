# A pillar is to bear the deed for which the Overseer is best remembered. It is a very small one.
- id: hold_is_asked_what_it_remembers
  system: people
  interest: 3
  weight: 16
  once: true
  when: {overseer: [vain, proud, bold, jealous, generous], no_mark: [divided, oppressed]}
  cast:
    ruler: {same_as: trigger.ruler, office: overseer, no_mark: [maimed, withdrawn]}
    carver: {unrelated_to: ruler, prefers: [engraver, mason, honest]}
  details:
    deed: [walked a neighbour's crying baby all night, gone down a drain after a child's doll,
      given up a bed to a wet carter, eaten a young cook's first pie and asked for more,
      danced with someone whom nobody had asked, fallen over on purpose after an apprentice did,
      sat up three nights with a sick goat]
  then: [{one_of: [overseer_lets_the_small_deed_stand, overseer_digs_for_a_better_deed], seasons: 1d2, decided: true}]
# It was the last such thing that the Overseer had time for. They resign, in order to do another.
- id: overseer_lets_the_small_deed_stand
  system: people
  interest: 4
  weight: 14
  tags: [abdication]
  favoured_by: [kind, generous, honest, merry]
  keep: [ruler, carver, deed]
  cast: {ruler: {office: overseer}}
  effects: [{dismiss: ruler, morale: 1}]
# The Overseer will be remembered for something greater, and drives the hold to dig it.
- id: overseer_digs_for_a_better_deed
  system: people
  interest: 3
  weight: 8
  favoured_by: [vain, stubborn, glory]
  keep: [ruler, carver, deed]
  cast: {ruler: {office: overseer}}
  effects: [{urge: 2, morale: -1}]
  then: [{one_of: [overseer_dies_at_the_great_work], seasons: 1d4+4}]
# The Overseer dies of it, doing one more small thing, and that is what goes on the pillar.
- id: overseer_dies_at_the_great_work
  system: people
  interest: 4
  keep: [carver, deed]
  cast:
    victim: {same_as: trigger.ruler, office: overseer}
    hauler: {unrelated_to: victim, prefers: [porter, miner, shy]}
  effects: [die: victim]
