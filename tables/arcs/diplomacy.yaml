- id: promise_ends_in_war
  name: The promise that ended in war
  beats:
    - {any_of: [tribute_promised, bars_sold_unmined, windfall_brings_a_claim], as: {realm: faction}}
    - {any_of: [bars_fall_short, bars_refused, lead_bar_sawn, debt_unpaid_after_disaster], as: {realm: faction}}
    - {any_of: [treaty_torn_up], as: {realm: faction}}
    - {any_of: [war_declared_on_hold], as: {realm: faction}}

- id: slight_ends_in_war
  name: The small offence and the war
  beats:
    - {any_of: [flag_made_into_drawers, smiler_laughs_outright, tree_sent_back_as_a_stool, border_walker_starts_early], as: {realm: faction}}
    - {any_of: [war_declared_on_hold], as: {realm: faction}}
    - {any_of: [battle_won, battle_lost, siege], as: {realm: faction}}

- id: neighbours_war_and_peace
  name: War and peace with a neighbour
  beats:
    - {any_of: [war_declared_on_hold], as: {realm: faction}}
    - {any_of: [host_comes_up_the_road, host_comes_with_baggage], as: {realm: faction}}
    - {any_of: [battle_won, battle_lost], as: {realm: faction}}
    - {any_of: [peace_on_our_terms, peace_with_a_hostage], as: {realm: faction}}

- id: hold_in_pawn
  name: The hold in pawn
  beats:
    - {any_of: [gate_mortgaged], as: {realm: faction}}
    - {any_of: [receiver_tickets_the_hold], as: {realm: faction}}
    - {any_of: [mortgage_paid_in_beard_rings, hold_sold_for_debt], as: {realm: faction}}

- id: lure_of_windows
  name: The lure of the town
  beats:
    - {any_of: [master_lent_abroad], as: {realm: faction, teacher: master}}
    - {any_of: [master_writes_of_windows], as: {teacher: master}}
    - {any_of: [window_cut_to_keep_them, leaving_forbidden], as: {teacher: master}}

- id: long_game_of_stones
  name: The envoy's long game
  beats:
    - {any_of: [envoy_starts_a_slow_game], as: {realm: faction, guest: envoy, friend: player}}
    - {any_of: [envoy_warns_with_a_bad_move], as: {guest: envoy}}
    - {any_of: [envoy_comes_to_finish_the_game, envoy_finds_the_chair_empty], as: {guest: envoy}}

- id: sacks_remembered
  name: The famine remembered
  beats:
    - {any_of: [empty_sacks_at_the_gate], as: {realm: faction}}
    - {any_of: [sacks_filled_for_nothing, sacks_filled_at_a_price], as: {realm: faction}}
    - {any_of: [sacks_come_back_full, sacks_come_back_priced], as: {realm: faction}}

- id: refuge_kept
  name: The refuge
  beats:
    - {any_of: [refuge_rented], as: {realm: faction, keyholder: doorward}}
    - {any_of: [refugees_let_in, refugees_shut_out], as: {keyholder: doorward}}
    - {any_of: [refugee_finds_the_height_mark], as: {realm: faction}}

- id: dwarf_stands_as_a_tree
  name: The dwarf who stood in for a tree
  beats:
    - {any_of: [elves_miss_a_tree], as: {realm: faction, standin: feller}}
    - {any_of: [feller_stands_in_for_the_tree], as: {standin: feller}}
    - {any_of: [seedling_overtops_the_feller], as: {standin: feller}}

- id: roads_that_missed
  name: The roads that missed
  beats:
    - {any_of: [road_begun_from_both_ends], as: {realm: faction, builder: surveyor}}
    - {any_of: [road_halves_miss], as: {builder: surveyor}}
    - {any_of: [inn_joins_the_roads, two_roads_finished], as: {builder: surveyor}}

- id: vengeance_outlived
  name: The vengeance that nobody wanted finished
  beats:
    - {any_of: [old_wrong_inherited], as: {realm: faction, quarry: accused}}
    - {any_of: [accused_goes_to_answer], as: {quarry: accused}}
    - {any_of: [avengers_at_a_loss], as: {quarry: accused}}

- id: wall_older_than_us
  name: The wall that was there before us
  beats:
    - {any_of: [neighbour_begs_us_to_stop], as: {realm: faction, wall: place}}
    - {any_of: [old_wall_sworn_to, old_wall_broken], as: {wall: place}}
    - {any_of: [old_wall_held, old_wall_built_again], as: {wall: place}}

- id: village_under_the_hill
  name: The buried village
  beats:
    - {any_of: [neighbour_asks_for_diggers], as: {realm: faction, runner: runner, digger: digger}}
    - {any_of: [diggers_reach_the_cellar, diggers_come_too_late], as: {runner: runner}}
    - {any_of: [villagers_dig_for_the_digger, digger_goes_without_asking], as: {runner: runner}}
