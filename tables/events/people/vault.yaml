# A parent's great work is a vault, and the child whom they taught declares it unsafe.
- id: child_condemns_the_vault
  system: people
  interest: 3
  once: true
  arises: chance
  weight: 7
  when: {year: {min: 22}}
  cast:
    heir: {age: young, founder: false, prefers: [honest, cautious, diligent, mason]}
    builder: {parent_of: heir, no_mark: [maimed], prefers: [proud, stubborn, mason, masterwork]}
  numbers: {span: 2d10+30}
  effects: [tie: {kind: grudge, from: builder, to: heir}]
  then: [{one_of: [builder_sleeps_under_the_vault], seasons: 1d2}]
  topics: [burial_alive]
# The parent moves a bed under the keystone, to prove it.
- id: builder_sleeps_under_the_vault
  system: people
  keep: [heir, builder]
  then: [{one_of: [child_lies_down_under_the_vault, vault_falls_on_its_builder], seasons: 1d3}]
# The child brings a second bed. The parent, who would risk one life on it, will not risk that one.
- id: child_lies_down_under_the_vault
  system: people
  interest: 4
  weight: 14
  keep: [heir, builder]
  effects: [{untie: {kind: grudge, from: builder, to: heir}}, {morale: 1}]
# The child was right.
- id: vault_falls_on_its_builder
  system: people
  interest: 4
  keep: [heir]
  cast: {victim: {same_as: trigger.builder}}
  effects: [{die: victim}, {morale: -1}, {mark: {name: bereaved, on: heir}}]
  then: [{one_of: [child_rebuilds_the_vault], seasons: 2d4+2}]
# The parent's slate shows that they had found the fault too, and a cure. The child builds it.
- id: child_rebuilds_the_vault
  system: people
  interest: 3
  tags: [deed_craft]
  keep: [heir]
  cast: {heir: {no_mark: [maimed]}, builder: {same_as: trigger.victim, status: dead}}
  effects: [{gain: {lore: 1}}, {morale: 1}]
  topics: [grief]
