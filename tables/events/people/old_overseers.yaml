# What becomes of an Overseer who has left office. Each ends the dwarf's part in the hold, and
# so forestalls the fates in office.yaml. None follows a parting that it would contradict.

# A neighbour wants surety that the new Overseer will keep the old bargains. The old one goes.
- id: old_overseer_stands_pledge
  system: diplomacy
  interest: 3
  once: true
  topics: [captivity]
  after: {any_of: [deposition, abdication], seasons: 1, chance: 8}
  when:
    not_happened: &settled [old_overseer_minds_the_lamps, old_overseer_asked_at_night]
    not_trigger: [overseer_goes_without_asking, overseer_strikes_out_the_law]
  keep: [ruler]
  cast:
    ruler: {no_mark: [maimed, withdrawn]}
    incumbent: {office: overseer}
    faction: {kind: faction, no_mark: [enemy, ally]}
  effects: [leave: ruler, stance: {of: faction, by: 3}]
# Everyone still looks to the old Overseer, who leaves so that the new one can rule.
- id: old_overseer_gets_out_of_the_light
  system: people
  interest: 3
  once: true
  after: {any_of: [abdication], seasons: 1, chance: 14}
  when:
    not_happened: *settled
    not_trigger: [overseer_goes_without_asking, overseer_strikes_out_the_law, overseer_had_a_voice_all_along]
  keep: [ruler]
  cast: {ruler: {no_mark: [maimed, withdrawn]}, incumbent: {office: overseer}}
  effects: [leave: ruler, tie: {kind: debt, from: incumbent, to: ruler}]
# The old Overseer goes into a cell with the order books, to try every order again.
- id: old_overseer_tries_every_order
  system: people
  interest: 3
  once: true
  after: {any_of: [deposition, abdication], seasons: 1, chance: 8}
  when:
    not_happened: *settled
    not_trigger: [overseer_goes_without_asking, overseer_strikes_out_the_law, overseer_guilty_on_one_count,
      overseer_lets_the_small_deed_stand, overseers_room_found_empty]
  keep: [ruler]
  cast: {ruler: {no_mark: [withdrawn]}, incumbent: {office: overseer}}
  effects: [mark: {name: withdrawn, on: ruler}, gain: {lore: 1}]
# The old Overseer asks to sound the roofs ahead of the miners, and is lamed at it.
- id: old_overseer_goes_in_first
  system: dig
  interest: 3
  once: true
  topics: [burial_alive]
  after: {any_of: [deposition, abdication], seasons: 1, chance: 8}
  when: {not_happened: *settled}
  keep: [ruler]
  cast:
    ruler: {no_mark: [maimed, withdrawn]}
    miner: {unrelated_to: ruler, prefers: [miner]}
  effects: [mark: {name: maimed, on: ruler}, unmark: {name: disgraced, on: ruler}, morale: 1]
