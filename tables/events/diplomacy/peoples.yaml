# A dwarven inspector finds one fault in the hold, and will not say where.
- id: inspector_finds_one_fault
  system: diplomacy
  arises: faction
  once: true
  weight: 31
  when: {year: {min: 15}, season: [spring, summer]}
  cast:
    faction: {kind: faction, people: [dwarves], no_mark: [enemy, estranged]}
    inspector: {kind: foreigner, new: true, of: faction, title: inspector}
    builder: {prefers: [mason, proud, masterwork, diligent]}
  effects: [tie: {kind: grudge, from: builder, to: inspector}]
  then: [{one_of: [inspector_owns_there_was_none, one_fault_found_at_last], seasons: 4d8+12}]

# After years of mending, the builder learns that the inspector says it everywhere.
- id: inspector_owns_there_was_none
  system: diplomacy
  interest: 3
  tags: [deed_craft]
  keep: [faction, inspector, builder]
  cast: {faction: {kind: faction, no_mark: [enemy]}}
  effects: [gain: {beds: 6}, untie: {kind: grudge, from: builder, to: inspector}, stance: {of: faction, by: 2}]

# The fault turns out to be in the stone that the old country gave.
- id: one_fault_found_at_last
  system: diplomacy
  interest: 3
  keep: [faction, inspector, builder]
  effects: [morale: "2", untie: {kind: grudge, from: builder, to: inspector}, name: {of: builder, as: [the Faultless, the Tapper]}]

# Humans discover the mountain and put a flag on it.
- id: flag_planted_on_the_roof
  system: diplomacy
  arises: faction
  once: true
  weight: 29
  when: {year: {min: 5}, land: [high]}
  cast:
    faction: {kind: faction, people: [humans], no_mark: [enemy, ally]}
    explorer: {kind: foreigner, new: true, of: faction, title: explorer}
    finder: {prefers: [weaver, herder, sly, merry]}
  then: [{one_of: [flag_makes_a_landlord, flag_made_into_drawers], seasons: 1d4}]

# The hold accepts the claim, and sends its new landlord a list of repairs.
- id: flag_makes_a_landlord
  system: diplomacy
  keep: [faction, finder]
  cast: {faction: {kind: faction, no_mark: [enemy]}}
  effects: [resources: 2d4, morale: "1"]

# The flag is cut up for underclothes, and seen on the line.
- id: flag_made_into_drawers
  system: diplomacy
  interest: 3
  tags: [insult]
  keep: [faction, explorer, finder]
  cast: {faction: {kind: faction, no_mark: [enemy]}}
  effects: [stance: {of: faction, by: -4}, morale: "1"]
  then: [{one_of: [war_declared_on_hold], seasons: 1d4, chance: 45}]

# Elves write about a tree that was felled years ago, and ask that somebody stand in for it.
- id: elves_miss_a_tree
  system: diplomacy
  arises: faction
  once: true
  weight: 31
  when: {year: {min: 8}}
  cast:
    faction: {kind: faction, people: [elves], no_mark: [enemy, ally]}
    feller: {prefers: [carpenter, cooper, hot_tempered, diligent]}
  details: {tree: [rowan, birch, thorn, juniper, hazel, holly]}
  then: [{one_of: [feller_stands_in_for_the_tree, tree_sent_back_as_a_stool], decided: true, seasons: 1d2}]

# The feller stands in the gap one day a year, beside a seedling.
- id: feller_stands_in_for_the_tree
  system: diplomacy
  weight: 18
  favoured_by: [patient, cautious, humble]
  keep: [faction, feller, tree]
  cast: {faction: {kind: faction, no_mark: [enemy]}}
  effects: [stance: {of: faction, by: 2}]
  then: [{one_of: [seedling_overtops_the_feller], seasons: 3d6+26}]

# The seedling outgrows the dwarf, who is released and keeps going anyway.
- id: seedling_overtops_the_feller
  system: diplomacy
  interest: 3
  tags: [treaty]
  keep: [faction, feller, tree]
  cast: {faction: {kind: faction, no_mark: [enemy]}}
  effects: [name: {of: feller, as: [the Tree, the Stand-In]}, mark: {name: ally, on: faction}, stance: {of: faction, by: 3}]

# The hold returns the tree in its present form.
- id: tree_sent_back_as_a_stool
  system: diplomacy
  interest: 3
  favoured_by: [proud, hot_tempered, harsh]
  tags: [insult]
  keep: [faction, feller, tree]
  effects: [stance: {of: faction, by: -5}, mark: {name: mocked, on: faction}]
  then: [{one_of: [war_declared_on_hold], seasons: 4d6+8, chance: 45}]

# Shirelings settle terms at dinner, and whoever stops eating first gives way.
- id: terms_settled_at_dinner
  system: diplomacy
  arises: faction
  once: true
  weight: 25
  when: {year: {min: 4}}
  cast:
    faction: {kind: faction, people: [shirelings], no_mark: [enemy, ally, estranged]}
    eater: {prefers: [cook, baker, greedy, merry]}
    host: {kind: foreigner, new: true, of: faction, title: negotiator}
  then: [{one_of: [dinner_won_by_asking_for_more, dinner_lost_at_the_pudding]}]

# The hold's champion wins by asking for the recipe.
- id: dinner_won_by_asking_for_more
  system: diplomacy
  interest: 3
  tags: [treaty, deed_trade]
  keep: [faction, eater, host]
  effects: [gain: {food: 8}, mark: {name: ally, on: faction}, stance: {of: faction, by: 3}, name: {of: eater, as: [the Bottomless, Second-Helping]}]

# The champion signs something in order to be let off the pudding.
- id: dinner_lost_at_the_pudding
  system: diplomacy
  keep: [faction, eater, host]
  effects: [goods: -2d4, stance: {of: faction, by: 1}]
  then: [{one_of: [gate_mortgaged], seasons: 2d6, chance: 25}]

# Somebody smiles when the kobolds' envoy mentions being a dragon.
- id: dragon_blood_smiled_at
  system: diplomacy
  arises: faction
  once: true
  weight: 28
  tags: [insult]
  when: {year: {min: 4}}
  cast:
    faction: {kind: faction, people: [kobolds], no_mark: [enemy]}
    envoy: {kind: foreigner, new: true, of: faction, title: envoy}
    smiler: {prefers: [merry, honest]}
  effects: [stance: {of: faction, by: -3}]
  then: [{one_of: [smiler_formally_devoured, smiler_laughs_outright], seasons: 1d2}]

# Honour is satisfied by a ceremonial devouring.
- id: smiler_formally_devoured
  system: diplomacy
  interest: 3
  weight: 20
  keep: [faction, envoy, smiler]
  cast: {faction: {kind: faction, no_mark: [enemy]}}
  effects: [stance: {of: faction, by: 5}, name: {of: smiler, as: [the Devoured, the Eaten]}]
  then: [{one_of: [devoured_dwarf_pays_no_tolls], seasons: 2d6}]

# Being legally inside a dragon turns out to be good for trade.
- id: devoured_dwarf_pays_no_tolls
  system: diplomacy
  tags: [deed_trade]
  keep: [faction, envoy, smiler]
  cast: {faction: {kind: faction, no_mark: [enemy]}}
  effects: [gain: {trade: 1}, goods: 1d6]

# The apology goes worse than the offence.
- id: smiler_laughs_outright
  system: diplomacy
  interest: 3
  tags: [insult]
  keep: [faction, envoy, smiler]
  cast: {faction: {kind: faction, no_mark: [enemy]}}
  effects: [stance: {of: faction, by: -3}]
  then: [{one_of: [war_declared_on_hold], seasons: 1d4, chance: 55}]

# Mothkin take secrets for silk. A dwarf who has none makes one up.
- id: silk_bought_with_a_made_up_secret
  system: diplomacy
  arises: faction
  once: true
  weight: 53
  when: {year: {min: 4}}
  cast:
    faction: {kind: faction, people: [mothkin], no_mark: [enemy, estranged]}
    fibber: {prefers: [vain, dreamy, shy]}
  effects: [goods: "3", fashion: foreign]
  then: [{one_of: [made_up_secret_bought_back, made_up_secret_proves_true], seasons: 2d6+2}]

# The story goes round the world, grows, and is sold to the Overseer.
- id: made_up_secret_bought_back
  system: diplomacy
  keep: [faction, fibber]
  cast:
    faction: {kind: faction, no_mark: [enemy]}
    overseer: {office: overseer}
  effects: [goods: -2d4, urge: "1"]

# The mothkin check their stock, and the lie turns out to be so.
- id: made_up_secret_proves_true
  system: diplomacy
  interest: 3
  tags: [windfall]
  keep: [faction, fibber]
  cast: {faction: {kind: faction, no_mark: [enemy]}}
  effects: [goods: 3d6, stance: {of: faction, by: 2}, name: {of: fibber, as: [the Unwitting, the Well-Informed]}]

# A fenwalker child is given a small lawsuit against the hold to look after.
- id: sued_by_a_child
  system: diplomacy
  arises: faction
  once: true
  weight: 32
  when: {year: {min: 3}}
  cast:
    faction: {kind: faction, people: [fenwalkers], no_mark: [enemy]}
    plaintiff: {kind: foreigner, new: true, of: faction, title: plaintiff, age: child}
    defendant: {prefers: [stubborn, gloomy, quiet]}
  details: {tort: [startling a frog, muddying a puddle, treading on a reed, whistling on a ferry]}
  then: [{one_of: [small_lawsuit_decided, small_lawsuit_grows_up], seasons: 5d10+70}]

# The verdict comes at last, and neither party can bear it.
- id: small_lawsuit_decided
  system: diplomacy
  interest: 3
  keep: [faction, plaintiff, defendant, tort]
  cast: {faction: {kind: faction, no_mark: [enemy]}}
  effects: [tie: {kind: friend, from: defendant, to: plaintiff, mutual: true}, stance: {of: faction, by: 2}]

# Well cared for, the suit has grown enormous.
- id: small_lawsuit_grows_up
  system: diplomacy
  interest: 3
  weight: 7
  keep: [faction, plaintiff, defendant, tort]
  cast: {faction: {kind: faction, no_mark: [enemy]}}
  effects: [goods: -3d6, morale: "-1"]
  then: [{one_of: [gate_mortgaged], seasons: 1d3, chance: 60}]

# Cairnfolk start a cairn facing the gate, and it grows every year.
- id: cairn_rises_facing_the_gate
  system: diplomacy
  arises: faction
  once: true
  weight: 29
  when: {year: {min: 5}}
  cast:
    faction: {kind: faction, people: [cairnfolk], no_mark: [enemy, ally]}
    stacker: {kind: foreigner, new: true, of: faction, title: herder}
    worrier: {prefers: [gloomy, cautious, herder]}
  then: [{one_of: [cairn_explained, cairn_pulled_down], seasons: 2d6+2}]

# Asked at last, the herder says what is being remembered.
- id: cairn_explained
  system: diplomacy
  interest: 3
  weight: 14
  keep: [faction, stacker, worrier]
  cast: {faction: {kind: faction, no_mark: [enemy]}}
  effects: [mark: {name: ally, on: faction}, stance: {of: faction, by: 4}, tie: {kind: friend, from: worrier, to: stacker, mutual: true}]

# Taking it for a grudge, the dwarf pulls it down, and a kindness is forgotten.
- id: cairn_pulled_down
  system: diplomacy
  interest: 3
  keep: [faction, stacker, worrier]
  effects: [unmark: {name: ally, on: faction}, stance: {of: faction, by: -2}, tie: {kind: debt, from: worrier, to: stacker}]
