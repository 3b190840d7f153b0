# The dwarf who dusted a stolen relic takes to tracking it.
- id: relic_trail_followed
  system: fights
  after: {any_of: [theft, battle_lost], seasons: 1d3, chance: 37}
  when: {trigger: [relic_taken], not_trigger: [sent]}
  keep: [foe, relic]
  cast: {foe: {kind: foe, no_mark: [moved_in]}, tracker: {no_mark: [hero], prefers: [diligent, shy, loyal]}}
  effects: [leave: tracker, mark: {name: tracked, on: foe}]
  then: [{one_of: [relic_stolen_back, relic_tracker_lost], seasons: 1d4+1}]
# The tracker walks into the lair and out again.
- id: relic_stolen_back
  system: fights
  interest: 3
  weight: 20
  tags: [heroic, triumph, deed_relic]
  keep: [foe, relic]
  cast: {relic: {kind: relic, held_by: foe}, hero: {same_as: trigger.tracker, status: away}}
  effects: [come_back: hero, give: {relic: relic, to: hero}, morale: 2, mark: {name: hero, on: hero}]
# The tracker is found dead, with a finished map.
- id: relic_tracker_lost
  system: fights
  interest: 3
  keep: [foe, relic]
  cast: {victim: {same_as: trigger.tracker, status: away}}
  effects: [die: victim, morale: -1]

# After a raid, one dwarf is found to have been taken with the goods.
- id: captive_carried_off
  system: fights
  interest: 3
  topics: [captivity]
  after: {any_of: [battle_lost, theft], chance: 35}
  keep: [foe]
  cast:
    foe: {kind: foe, monster: [raider]}
    captive: {married: true, prefers: [cook, brewer, harsh, diligent]}
    seeker: {spouse_of: captive, no_mark: [maimed]}
  effects: [leave: captive, leave: seeker]
  then: [{one_of: [captive_dug_out, captive_found_in_charge], seasons: 1d6+2}]
# The spouse tunnels into the lair, and meets the captive tunnelling out.
- id: captive_dug_out
  system: fights
  interest: 3
  tags: [triumph]
  topics: [captivity]
  keep: [foe]
  cast: {captive: {same_as: trigger.captive, status: away}, seeker: {same_as: trigger.seeker, status: away}}
  effects: [come_back: seeker, come_back: captive, morale: 2, tie: {kind: love, from: captive, to: seeker, mutual: true}]
# The spouse finds the captive running the lair, and comes home alone.
- id: captive_found_in_charge
  system: fights
  interest: 3
  topics: [captivity]
  keep: [foe]
  cast: {captive: {same_as: trigger.captive, status: away}, seeker: {same_as: trigger.seeker, status: away}}
  effects: [come_back: seeker, tie: {kind: grudge, from: seeker, to: captive}]

# One of the bereaved will have no name cut on the grave until the killer is dead.
- id: avenger_lays_place
  system: fights
  interest: 3
  topics: [grief]
  after: {any_of: [battle_lost, battle_won], seasons: 1, chance: 6}
  when: {trigger: [deaths], not_trigger: [sent]}
  keep: [foe]
  cast:
    foe: {kind: foe, monster: [beast, raider, dragon, giant, monstrosity]}
    lost: {same_as: trigger.victim, status: dead}
    avenger: {kin_of: lost, no_mark: [maimed]}
  effects: [tie: {kind: grudge, from: avenger, to: foe}, mark: {name: bereaved, on: avenger}]
  then: [{one_of: [avenger_cuts_name, avenger_relents], seasons: 4d6+4}]
# The avenger finds the killer at last, and comes home to cut the name.
- id: avenger_cuts_name
  system: fights
  interest: 3
  tags: [deed_monster]
  keep: [foe, avenger]
  cast: {avenger: {no_mark: [withdrawn]}, lost: {same_as: trigger.lost, status: dead}}
  effects: [slay: foe, morale: 1, name: {of: avenger, as: [Cold-Chisel, the Unforgetting, Long-Memory]}]
# A child takes the blank stone for nobody's, and the avenger gives up the vow.
- id: avenger_relents
  system: fights
  interest: 3
  keep: [foe, avenger]
  cast:
    lost: {same_as: trigger.lost, status: dead}
    child: {age: child, unrelated_to: avenger}
  effects: [untie: {kind: grudge, from: avenger, to: foe}, tie: {kind: friend, from: avenger, to: child, mutual: true}]
