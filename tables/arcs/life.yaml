- id: forty_days
  name: The forty days
  beats:
    - {any_of: [cough_comes_by_cart]}
    - {any_of: [sick_shut_behind_a_door], as: {nurse: hero}}
    - {any_of: [sickroom_asks_for_longer, nurse_is_the_last_case]}
- id: sickness_denied
  name: The sickness denied
  beats:
    - {any_of: [cough_comes_by_cart], as: {doctor: healer}}
    - {any_of: [cough_called_dust], as: {doctor: healer}}
    - {any_of: [healer_chalks_the_draught], as: {doctor: healer}}
    - {any_of: [hold_sleeps_under_the_sky], as: {doctor: healer}}
- id: useful_fraud
  name: The useful fraud
  beats:
    - {any_of: [fever_and_the_pebbles], as: {rogue: quack}}
    - {any_of: [pebble_seller_confesses], as: {rogue: culprit}}
    - {any_of: [pebble_seller_made_to_lie], as: {rogue: quack}}
- id: healers_gamble
  name: The healer's gamble
  beats:
    - {any_of: [slows_come_up_from_below], as: {doctor: healer}}
    - {any_of: [healer_catches_the_slows], as: {doctor: healer}}
    - {any_of: [slows_cured_by_temper, healer_stops_mid_word]}
- id: seed_or_supper
  name: Seed or supper
  beats:
    - {any_of: [blight_takes_the_beds], as: {saver: grower}}
    - {any_of: [hoard_found_under_a_bed], as: {saver: grower}}
    - {any_of: [spawn_kept_under_guard, spawn_found_in_a_hat], as: {saver: grower}}
- id: false_measure
  name: The false measure
  beats:
    - {any_of: [weigher_takes_the_scales], as: {giver: weigher}}
    - {any_of: [weighers_scales_tested], as: {giver: weigher}}
    - {any_of: [weigher_never_gets_fair_measure, accuser_cooks_for_the_weigher], as: {giver: weigher}}
- id: buttered_side
  name: The buttered side
  beats:
    - {any_of: [schism_of_the_butter], as: {one: upper, other: downer}}
    - {any_of: [butter_sects_part], as: {one: upper, other: downer}}
    - {any_of: [child_folds_the_bread, butter_left_off]}
- id: two_funerals
  name: The two funerals
  beats:
    - {any_of: [clan_of_early_funerals]}
    - {any_of: [early_funeral_falls_flat], as: {corpse: subject}}
    - {any_of: [second_funeral_is_packed], as: {corpse: subject}}
