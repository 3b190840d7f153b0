# The hold thanks a hero with something too precious to live with.
- id: relic_made_in_thanks
  system: culture
  tags: [relic_made, deed_craft]
  after: {any_of: [heroic], seasons: 1d4+2, chance: 2}
  keep: [hero]
  cast:
    hero: {no_mark: [withdrawn]}
    maker: {prefers: [smith, jeweller, generous]}
    relic: {kind: relic, new: true, form: [weapon, armour, vessel], maker: maker, held_by: hero}
  then: [{one_of: [hero_pawns_the_gift], seasons: 3d6, chance: 75}]

# The hero has stood so many rounds that the gift goes to a foreign pawnbroker.
- id: hero_pawns_the_gift
  system: culture
  keep: [hero, relic]
  cast:
    relic: {kind: relic, held_by: hero}
    faction: {kind: faction, stance: {min: -4, max: 10}, no_mark: [enemy]}
  effects: [give: {relic: relic, to: faction}]
  then: [{one_of: [pawned_gift_redeemed, pawned_gift_worn_at_us], seasons: 1d6+1}]

# The hold buys it back in secret.
- id: pawned_gift_redeemed
  system: culture
  interest: 3
  keep: [hero, relic, faction]
  cast: {faction: {kind: faction, no_mark: [enemy]}}
  effects: [give: {relic: relic, to: hero}, goods: -1d6, morale: 1]

# The pledge lapses, and the foreigners claim the deed along with it.
- id: pawned_gift_worn_at_us
  system: culture
  tags: [insult]
  keep: [hero, relic, faction]
  effects: [stance: {of: faction, by: -1}]

# The Overseer marks a windfall by ordering a treasure.
- id: relic_made_from_windfall
  system: culture
  tags: [relic_made, deed_craft]
  after: {any_of: [windfall], seasons: 1d4+2, chance: 9}
  cast:
    overseer: {office: overseer}
    maker: {prefers: [jeweller, smith, masterwork]}
    relic: {kind: relic, new: true, form: [crown, sceptre, seal, key, vessel, idol], maker: maker}
  effects: [resources: -1d4]
  then: [{one_of: [maker_swaps_in_a_copy], seasons: 1d4, chance: 45}]

# The maker cannot part with it, and puts a copy in its place.
- id: maker_swaps_in_a_copy
  when: {not_happened: [relic_broken_and_copied]}
  system: culture
  secret: true
  keep: [maker, relic]
  cast: {relic: {kind: relic}}
  effects: [give: {relic: relic, to: maker}]
  then: [{one_of: [copied_relic_exposed, copied_relic_preferred], seasons: 4d8, chance: 75}]

# The copy is dropped, and the maker is disgraced.
- id: copied_relic_exposed
  system: culture
  interest: 3
  reveals: true
  tags: [scandal]
  keep: [relic]
  cast:
    culprit: {same_as: trigger.maker}
    relic: {kind: relic, held_by: culprit}
  effects: [give: {relic: relic, to: hold}, mark: {name: disgraced, on: culprit}]

# The maker confesses, and the hold will not have the original.
- id: copied_relic_preferred
  system: culture
  interest: 3
  reveals: true
  keep: [maker, relic]
  cast: {relic: {kind: relic, held_by: maker}, overseer: {office: overseer}}

# Two dwarves each claim a found relic as a family heirloom.
- id: found_relic_claimed_twice
  system: culture
  once: true
  after: {any_of: [relic_found], seasons: 1d3, chance: 11}
  when: {no_mark: [coveted_relic], not_trigger: [earlier_chronicle]}
  keep: [relic]
  cast:
    relic: {kind: relic}
    claimant: {prefers: [proud, vain, greedy], other_than: [trigger.miner]}
    rival: {unrelated_to: claimant, prefers: [stubborn, jealous, sly], other_than: [trigger.miner]}
  effects: [tie: {kind: grudge, from: claimant, to: rival, mutual: true}]
  then: [{one_of: [heirloom_inscription_read, heirloom_stolen_in_turns], seasons: 1d4+1}]

# The inscription is made out, and nobody wants that ancestor.
- id: heirloom_inscription_read
  system: culture
  tags: [deed_relic]
  keep: [relic, claimant, rival]
  cast: {relic: {kind: relic}, reader: {prefers: [scribe, learning, curious]}}
  details: {legend: ["To our dear leader, on condition that he leaves", "Second prize, for a marrow", "Taken in lieu of eleven years' rent", "For the worst singer in the nine holds"]}
  effects: [give: {relic: relic, to: hold}, untie: {kind: grudge, from: claimant, to: rival, mutual: true}]

# Each steals it from the other so often that it becomes an arrangement.
- id: heirloom_stolen_in_turns
  system: culture
  interest: 3
  keep: [relic, claimant, rival]
  cast: {relic: {kind: relic}}
  numbers: {thefts: 2d10+9}
  effects:
    - give: {relic: relic, to: claimant}
    - untie: {kind: grudge, from: claimant, to: rival, mutual: true}
    - tie: {kind: friend, from: claimant, to: rival, mutual: true}
