# A slain beast has left one young, and a dwarf who was sent to kill it brings it home.
- id: whelp_brought_home
  system: fights
  interest: 3
  after: {any_of: [battle_won], seasons: 1, chance: 60}
  when: {trigger: [foe_slain]}
  cast:
    foe:
      kind: foe
      same_as: trigger.foe
      status: dead
      monster: [wolf, cave_bear, wyvern, griffin, quill_cat, plough_badger, thatchback, sleet_hound, cinder_boar, echo_hound, cave_troll, weir_mother]
    fosterer: {prefers: [harsh, gloomy, hunter, herder]}
  details: {pet: [Evidence, Tomorrow, Mittens, Pending, Dumpling, Not Staying]}
  then: [{one_of: [whelp_outgrows_welcome], seasons: 1d6+5}]
# It grows up believing itself a dwarf, and the Overseer must rule on it.
- id: whelp_outgrows_welcome
  system: fights
  keep: [fosterer, pet]
  cast: {foe: {kind: foe, same_as: trigger.foe, status: dead}}
  effects: [goods: -1d4]
  then: [{one_of: [whelp_enrolled, whelp_led_away], seasons: 1d2, decided: true}]
# The law forbids beasts in the hold, so it is entered as a dwarf.
- id: whelp_enrolled
  system: fights
  interest: 3
  favoured_by: [kind, merry, sly, curious]
  keep: [fosterer, pet]
  cast: {foe: {kind: foe, same_as: trigger.foe, status: dead}, overseer: {office: overseer}}
  effects: [gain: {might: 3, food: -2}, morale: 1, tie: {kind: debt, from: fosterer, to: overseer}]
# It is led off three times, and the third time the fosterer stays with it.
- id: whelp_led_away
  system: fights
  interest: 3
  favoured_by: [harsh, cautious, greedy]
  keep: [fosterer, pet]
  cast: {foe: {kind: foe, same_as: trigger.foe, status: dead}}
  effects: [leave: fosterer, morale: -1]
