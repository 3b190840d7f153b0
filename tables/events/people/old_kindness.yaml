# A dwarf with money at last offers it all to the stranger who once helped on the road.
- id: reward_cried_for_a_stranger
  system: people
  interest: 3
  once: true
  after: {any_of: [windfall], seasons: 1d3, chance: 5}
  when: {year: {min: 12}}
  cast:
    debtor: {age: adult, prefers: [honest, loyal, generous, trader]}
    faction: {kind: faction, no_mark: [enemy, estranged]}
  numbers: {claimants: 3d6+14}
  details: {gift: [a pair of boots, half a loaf, a dry coat, a hot brick, a blanket, a can of hot soup]}
  then: [{one_of: [true_giver_cannot_remember, false_giver_paid_anyway], seasons: 1d2}]
# The giver turns out to be the carter who brought the claimants, and has done it too often to recall.
- id: true_giver_cannot_remember
  system: people
  interest: 3
  keep: [debtor, faction, claimants, gift]
  cast:
    faction: {kind: faction, no_mark: [enemy]}
    giver: {kind: foreigner, new: true, of: faction, title: carter, age: elder}
  details: {saying: ["There now, worse things happen to turnips", "Up you come, your majesty", "Well, this won't shoe the goose", "Never mind, it's downhill from here", "You can't sleep there, it's a road", "Come along, before you take root"]}
  effects: [goods: -1d4, stance: {of: faction, by: 1}]
# The last claimant is the worst liar and the worst off, and is recognised on purpose.
- id: false_giver_paid_anyway
  system: people
  interest: 3
  weight: 14
  keep: [debtor, faction, claimants, gift]
  cast:
    faction: {kind: faction, no_mark: [enemy]}
    liar: {kind: foreigner, new: true, of: faction, title: beggar, age: young}
  effects: [goods: -1d4]
  then: [{one_of: [false_giver_earns_it], seasons: 2d6+12}]
# The liar has spent the years since making the claim true.
- id: false_giver_earns_it
  system: people
  interest: 3
  keep: [debtor, faction, liar, gift]
  numbers: {helped: 4d10+40}
  effects: [morale: 1, stance: {of: faction, by: 2}]
