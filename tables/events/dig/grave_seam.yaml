# A spur of a rich find runs under the hold's graves. A neighbour has bid for it, and a mourner objects.
- id: seam_runs_under_the_graves
  system: dig
  interest: 3
  once: true
  topics: [grief]
  after: {any_of: [rich_vein, opal_shoal, emberglass_seam], seasons: 1d4+1, chance: 14}
  when: {year: {min: 16}, not_happened: [left_with_the_bones, widow_is_not_sorry]}
  keep: [place]
  cast:
    overseer: {office: overseer}  # who must decide, and so cannot be the mourner
    lost: {status: dead, married: true}
    mourner: {spouse_of: lost, married: false}
    faction: {kind: faction, no_mark: [enemy]}
  then: [{one_of: [graves_moved_for_the_seam, graves_left_on_the_seam], seasons: 1, decided: true}]
# The dead are moved in haste, and the names come off the boxes.
- id: graves_moved_for_the_seam
  system: dig
  interest: 3
  favoured_by: [greedy, harsh, bold, wealth]
  topics: [grief]
  keep: [mourner, faction, place]
  cast: {lost: {same_as: trigger.lost, status: dead}, overseer: {office: overseer}}
  effects: [{goods: 4d6, morale: -2}, stance: {of: faction, by: 2}, tie: {kind: grudge, from: mourner, to: overseer}]
  then: [{one_of: [mourner_tends_every_grave], seasons: 1d6+3}]
# Any of the graves may be the one, so the mourner keeps them all, and the other families follow.
- id: mourner_tends_every_grave
  system: culture
  interest: 3
  topics: [grief]
  keep: [mourner]
  cast: {lost: {same_as: trigger.lost, status: dead}}
  effects: [fashion: mourning, morale: 1]
  then: [{one_of: [mourner_will_not_be_told], seasons: 3d6+12}]
# A way is found to tell which grave it is. The mourner will not have the rest left unclaimed.
- id: mourner_will_not_be_told
  system: people
  interest: 4
  topics: [grief]
  keep: [mourner]
  cast: {lost: {same_as: trigger.lost, status: dead}, carrier: {unrelated_to: mourner, prefers: [porter, honest, shy]}}
  effects: [morale: 1, name: {of: mourner, as: [All-Kin, the Next of Kin]}]
# The hold leaves a fortune in the ground.
- id: graves_left_on_the_seam
  system: diplomacy
  interest: 3
  favoured_by: [pious, kind, humble, loyal, holiness]
  keep: [mourner, faction, place]
  cast: {lost: {same_as: trigger.lost, status: dead}, overseer: {office: overseer}}
  effects: [morale: 1, stance: {of: faction, by: -2}]
  then: [{one_of: [mourner_opens_the_grave], seasons: 3d6+14}]
# The bidder's people are starving. The mourner, who would not move the dead for money, does it for them.
- id: mourner_opens_the_grave
  system: diplomacy
  interest: 4
  tags: [deed_sacrifice]
  topics: [famine, grief]
  keep: [mourner, faction, place]
  cast:
    faction: {kind: faction, no_mark: [enemy]}
    lost: {same_as: trigger.lost, status: dead}
  effects:
    - morale: 2
    - stance: {of: faction, by: 6}
    - name: {of: place, as: [Gift, Alms], after: lost}
