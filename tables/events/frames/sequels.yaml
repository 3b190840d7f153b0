# What came, years later, of the reason that the founders left. The founder may be dead by then.

# A pardon arrives, to be heard with straight faces, and the envoy is the one who breaks.
- id: pardon_for_laughing
  system: diplomacy
  interest: 3
  keep: [faction, mishap]
  cast: {faction: {kind: faction, no_mark: [enemy]}}
  effects: [{stance: {of: faction, by: 3}}, {morale: 2}]

# The mother hold's pound has dwindled until nobody will trade by it, and it borrows ours.
- id: true_pound_borrowed
  system: diplomacy
  interest: 3
  tags: [triumph, deed_justice]
  keep: [faction]
  cast: {faction: {kind: faction, no_mark: [enemy]}}
  effects: [{stance: {of: faction, by: 4}}, {gain: {trade: 1}}, {morale: 1}]

# The great-aunt really dies, has paid the debt, and leaves the rest on one condition.
- id: great_aunt_dies_at_last
  system: life
  interest: 3
  tags: [windfall]
  keep: [faction, request]
  effects: [{goods: 2d6+8}, {stance: {of: faction, by: 2}}]

# The friend who bolted repays everything in small coin.
- id: absconder_pays
  system: life
  interest: 3
  tags: [windfall]
  keep: [scheme]
  cast:
    founder: {same_as: trigger.founder, status: any}
  effects: [{goods: 2d6+6}, {morale: 1}]

# The old neighbours come to live here, and bring their half of the wall.
- id: other_half_arrives
  system: people
  interest: 3
  keep: [faction, inches]
  effects: [{arrivals: 1d4+3}, {resources: 2d4}]

# The one who was to be killed dies of old age, and the feud with him.
- id: feud_dies_in_bed
  system: people
  interest: 3
  keep: [faction, target]
  cast:
    founder: {same_as: trigger.founder, status: any}
  numbers: {mourners: 2d8+10}
  effects: [{stance: {of: faction, by: 3}}, {morale: 2}]

# The white bean was planted, and its increase is sent on.
- id: white_bean_comes_back
  system: life
  interest: 3
  keep: [faction, spared]
  cast:
    founder: {same_as: trigger.founder, status: any}
  numbers: {sacks: 3d10+10}
  effects: [{gain: {food: 8}}, {morale: 1}]

# The mother hold sends for back taxes, and is shown its own certificate.
- id: nobody_is_taxed
  system: diplomacy
  interest: 3
  keep: [faction]
  cast: {faction: {kind: faction, no_mark: [enemy]}}
  effects: [{morale: 2}, {stance: {of: faction, by: -1}}]

# The seer confesses that she only wanted to be rid of the animal.
- id: seer_confesses
  system: culture
  interest: 3
  keep: [faction, creature]
  effects: [{morale: -1}, {goods: 1d4}]

# The mother hold's whole court runs out to see our first great caravan, and the roof falls on nobody.
- id: old_hall_emptied
  system: diplomacy
  interest: 3
  tags: [wonder]
  keep: [faction]
  cast:
    faction: {kind: faction, no_mark: [enemy]}
    founder: {same_as: trigger.founder, status: any}
  effects: [{stance: {of: faction, by: 5}}, {morale: 2}]

# The stair is built, and the examiner who refused it comes to stand underneath.
- id: drawn_stair_stands
  system: building
  interest: 3
  tags: [triumph, deed_craft]
  keep: [faction]
  cast:
    faction: {kind: faction, no_mark: [enemy]}
    founder: {same_as: trigger.founder, status: any}
    place: {kind: place, depth: {min: 1}, named: false}
  effects:
    - resources: -1d6
    - morale: 2
    - name: {of: place, as: [the Refused Stair, the Apple Peel, the Hanging Stair]}

# The founder's name reaches the top of the list.
- id: post_falls_vacant
  system: diplomacy
  interest: 3
  keep: [faction, post]
  cast:
    faction: {kind: faction, no_mark: [enemy]}
    founder: {same_as: trigger.founder, status: any}
  effects: [{morale: 1}, {gain: {goods: 1}}]

# The sunken street is found whole, and its finders send for the keys.
- id: lost_street_found
  system: diplomacy
  interest: 3
  tags: [windfall]
  keep: [faction, street]
  cast: {faction: {kind: faction, no_mark: [enemy]}}
  effects: [{goods: 2d6+4}, {stance: {of: faction, by: 2}}, {morale: 1}]

# The captive fire is judged to have paid, and nobody can bear to put it out.
- id: fire_is_pardoned
  system: culture
  interest: 3
  keep: [gaolpot, houses]
  effects: [{morale: 2}, {gain: {cheer: 1}}]

# The town that was spared finds the mine and the names, and traces them.
- id: town_finds_the_mine
  system: diplomacy
  interest: 3
  tags: [windfall]
  keep: [overhead]
  effects: [{goods: 2d6+3}, {gain: {trade: 1}}, {morale: 2}]

# The lost prince turns up as a contented pedlar, and will not be restored.
- id: lost_twin_calls
  system: people
  interest: 3
  keep: [faction, trinket]
  details:
    wares: [cheese, bootlaces, mousetraps, clothes pegs]
  effects: [{morale: -1}, {stance: {of: faction, by: 3}}]

# The pins are measured, and have moved.
- id: pins_have_parted
  system: culture
  interest: 3
  tags: [wonder]
  keep: [faction]
  cast:
    faction: {kind: faction, no_mark: [enemy]}
    founder: {same_as: trigger.founder, status: any}
  effects: [{morale: 3}, {gain: {lore: 1}}]

# The pins are measured, and have not.
- id: pins_have_not_parted
  system: culture
  interest: 3
  keep: [faction]
  cast:
    faction: {kind: faction, no_mark: [enemy]}
    founder: {same_as: trigger.founder, status: any}
  effects: [{morale: -2}, {stance: {of: faction, by: 2}}]

# The mother hold takes up shouting, and condemns us for being too quiet.
- id: old_hold_shouts_too
  system: culture
  interest: 3
  keep: [faction]
  cast: {faction: {kind: faction, no_mark: [enemy]}}
  effects: [{morale: 1}, {stance: {of: faction, by: -1}}]

# The jilted lord writes at last, to say thank you.
- id: jilted_lord_writes
  system: life
  interest: 3
  keep: [dowry]
  cast:
    bride: {same_as: trigger.bride, status: any}
  effects: [{goods: 1d6+2}, {morale: 1}]

# An inspector comes to see whether the hold is really a cellar.
- id: cellar_is_inspected
  system: diplomacy
  interest: 3
  keep: [faction, stored]
  cast: {faction: {kind: faction, no_mark: [enemy]}}
  effects: [{morale: 2}, {stance: {of: faction, by: -1}}]

# The loser of the bet pays, and offers double or quits.
- id: founding_bet_paid
  system: life
  interest: 3
  keep: [faction, stake, morsel]
  cast:
    founder: {same_as: trigger.founder, status: any}
  effects: [{morale: 2}, {stance: {of: faction, by: 1}}]

# The founder has ruled for many years, and something must come of it.
- id: first_reign_grows_long
  system: people
  interest: 0
  after: {any_of: [founding], seasons: 4d20+62, chance: 38}
  cast: {ruler: {same_as: trigger.founder, office: overseer}}
  then:
    - seasons: 1
      one_of: [overseer_lays_down_the_keys, shadow_overseer_stands, overseer_rules_by_notice, overseer_loses_the_names,
        overseer_speaks_through_another, overseer_listens_behind_a_door, friend_says_it_is_time, overseer_stops_helping,
        heir_is_told_next_year, overseer_banishes_own_child, overseer_sends_in_a_bill, overseer_demands_a_trial,
        hold_is_asked_what_it_remembers]
