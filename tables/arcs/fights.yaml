- id: faithful_enemy
  name: The faithful enemy
  beats:
    - {any_of: [battle_won], as: {enemy: foe}}
    - {any_of: [foe_sends_whetstone], as: {enemy: foe, chosen: rival}}
    - {any_of: [foe_calls_out_rival, old_foe_begs_shelter], as: {enemy: foe, chosen: rival}}
    - {any_of: [rival_wins_duel, rival_falls_in_duel, old_foe_taken_in, old_foe_turned_away], as: {enemy: foe}}
- id: hungry_siege
  name: The hungry siege
  beats:
    - {any_of: [siege], as: {enemy: foe}}
    - {any_of: [siege_hunger], as: {enemy: foe, sharer: server}}
    - {any_of: [siege_bluffed, battle_won, battle_lost], as: {enemy: foe}}
- id: siege_broken
  name: The siege broken
  beats:
    - {any_of: [siege], as: {enemy: foe}}
    - {any_of: [besieged]}
    - {any_of: [siege_sally, siege_undermined, siege_relieved], as: {enemy: foe}}
- id: blank_stone
  name: The vow of revenge
  beats:
    - {any_of: [battle_lost, battle_won], as: {enemy: foe, slain: victim}}
    - {any_of: [avenger_lays_place], as: {slain: lost, kin: avenger}}
    - {any_of: [avenger_cuts_name, avenger_relents], as: {kin: avenger}}
- id: coward_redeemed
  name: The coward who made good
  beats:
    - {any_of: [battle_won], as: {enemy: foe}}
    - {any_of: [coward_ran], as: {runaway: culprit}}
    - {any_of: [coward_runs_again, coward_stands_still]}
- id: name_too_heavy
  name: The name too heavy
  beats:
    - {any_of: [battle_won], as: {bearer: hero}}
    - {any_of: [hero_given_name], as: {bearer: hero}}
    - {any_of: [hero_admits_boot], as: {bearer: hero, confidant: friend}}
    - {any_of: [hero_shows_boot, hero_dies_of_name], as: {confidant: friend}}
- id: iron_hands
  name: The iron hands
  beats:
    - {any_of: [veteran_loses_hand], as: {wounded: veteran}}
    - {any_of: [veteran_sends_hands_back], as: {wounded: veteran, helper: maker}}
    - {any_of: [veteran_takes_hand, veteran_teaches_left], as: {wounded: veteran, helper: maker}}
- id: enemys_orphan
  name: The enemy's orphan
  beats:
    - {any_of: [battle_won], as: {enemy: foe}}
    - {any_of: [whelp_brought_home], as: {enemy: foe, nurse: fosterer}}
    - {any_of: [whelp_outgrows_welcome], as: {nurse: fosterer}}
    - {any_of: [whelp_enrolled, whelp_led_away], as: {nurse: fosterer}}
- id: treasure_pursued
  name: The treasure pursued
  beats:
    - {any_of: [relic_taken], as: {enemy: foe, prize: relic}}
    - {any_of: [relic_trail_followed], as: {prize: relic, pursuer: tracker}}
    - {any_of: [relic_stolen_back, relic_tracker_lost], as: {prize: relic}}
- id: luck_talked_of
  name: The luck that was talked of
  beats:
    - {any_of: [windfall]}
    - {any_of: [raid_loose_tongue], as: {talker: boaster, enemy: foe}}
    - {any_of: [battle_won, battle_lost, theft], as: {enemy: foe}}
