# What passes from an earlier hold, `elder`, to a later one. All but the sequels happen in the
# spring of the founding.

# In the mother hold: a party leaves to found `daughter`.
- {id: daughter_hold_departs, system: people, arises: rules, interest: 4, tags: [split], offers: {founder: dwarf, daughter: hold, gone: number}}
- {id: heirloom_given, system: people, arises: rules, interest: 0}

# In place of a departure. `founder` may have lived in the elder hold.
- {id: left_as_daughter_hold, system: people, arises: rules, interest: 4, offers: {founder: dwarf, elder: hold}}
- {id: returned_to_ruin, system: people, arises: rules, interest: 4, may_bear: [soon_after, long_after], offers: {founder: dwarf, elder: hold}}
# The old halls are walked: `squares` of them, with every room in ruins.
- {id: ruin_reopened, system: dig, arises: rules, interest: 3, offers: {elder: hold, squares: number}}
- {id: crafts_inherited, system: building, arises: rules, interest: 0, offers: {elder: hold}}
# A fresh venture takes stock of the earlier hold, or of its ruin.
- {id: elder_hold_nearby, system: diplomacy, arises: rules, offers: {elder: hold, miles: number, bearing: words}}
# One who saw the elder hold fall leads the new venture.
- {id: survivor_joins, system: people, arises: rules, offers: {elder: hold, survivor: dwarf}}
- {id: heirloom_brought, system: culture, arises: rules, offers: {elder: hold, relic: relic}}
- {id: grudge_inherited, system: diplomacy, arises: rules, tags: [insult], offers: {elder: hold, faction: faction}}
- {id: goodwill_inherited, system: diplomacy, arises: rules, offers: {elder: hold, faction: faction}, effects: [resources: 2d6]}
# A foe that once attacked the elder hold still lives, and the founders know it. Years later it comes.
- id: old_foe_stirs
  system: fights
  arises: rules
  offers: {elder: hold, foe: foe}
  then: [{one_of: [old_foe_finds_the_heirs], seasons: 4d12+24}]
- {id: old_foe_finds_the_heirs, system: fights, interest: 3, keep: [foe, elder], effects: [attack: {}]}

# In a hold that stands, the season after another has fallen. Here `elder` is the fallen one.
- {id: refugees_taken_in, system: people, arises: rules, interest: 4, tags: [news_of_a_fall], offers: {elder: hold, survivor: dwarf, come: number}, effects: [morale: -2]}
- {id: word_of_a_fall, system: people, arises: rules, interest: 3, tags: [news_of_a_fall], offers: {elder: hold}, effects: [morale: -2]}

# The GM's own words about what happened at the table.
- {id: note, system: life, arises: rules, interest: 3, offers: {text: words, dated: words}}
