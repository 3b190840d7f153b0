- id: kinder_voice
  name: The kinder voice
  beats:
    - {any_of: [overseer_speaks_through_another], as: {ruler: ruler, speaker: speaker}}
    - {any_of: [overseer_had_a_voice_all_along], as: {ruler: ruler}}
- id: ruled_by_a_door
  name: Ruled by a door
  beats:
    - {any_of: [overseer_listens_behind_a_door], as: {ruler: ruler}}
    - {any_of: [overseers_room_found_empty], as: {ruler: ruler}}
    - {any_of: [door_keeps_its_practice]}
- id: sign_refused
  name: The sign to go, refused
  beats:
    - {any_of: [friend_says_it_is_time], as: {ruler: ruler, friend: friend}}
    - {any_of: [overseer_sends_the_token_back], as: {ruler: ruler}}
    - {any_of: [overseer_comes_for_the_token], as: {ruler: ruler}}
- id: taught_to_do_without
  name: Taught to do without
  beats:
    - {any_of: [overseer_stops_helping], as: {ruler: ruler, pupil: pupil}}
    - {any_of: [overseer_leaves_a_list], as: {pupil: successor}}
- id: same_law_for_all
  name: The same law for all
  beats:
    - {any_of: [overseer_banishes_own_child], as: {ruler: ruler, sleeper: sleeper}}
    - {any_of: [overseer_sleeps_on_watch], as: {ruler: ruler}}
    - {any_of: [overseer_follows_the_child, overseer_strikes_out_the_law], as: {ruler: ruler}}
- id: hold_for_rent
  name: The hold for rent
  beats:
    - {any_of: [overseer_sends_in_a_bill], as: {ruler: ruler, tenant: tenant}}
    - {any_of: [tenants_ask_for_repairs], as: {ruler: ruler}}
    - {any_of: [overseer_pays_to_be_rid_of_the_hold], as: {ruler: ruler}}
- id: order_given_again
  name: The order given again
  beats:
    - {any_of: [early_order_lames_a_friend], as: {ruler: ruler, friend: friend}}
    - {any_of: [lamed_friend_makes_the_overseer_choose], as: {ruler: ruler}}
- id: wrong_overseer
  name: The wrong Overseer
  beats:
    - {any_of: [teller_confesses_a_miscount], as: {ruler: ruler, rival: rival}}
    - {any_of: [overseer_rules_as_the_winner_would], as: {ruler: ruler}}
    - {any_of: [true_winner_knew_all_along], as: {ruler: ruler}}
