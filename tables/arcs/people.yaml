- id: place_laid_for_the_dead
  name: The second bowl
  beats:
    - {any_of: [deaths], as: {lost: victim}}
    - {any_of: [widow_lays_two_places], as: {lost: lost, mourner: mourner}}
    - {any_of: [child_eats_the_spare_supper, wrong_seat_ends_in_wedding, widow_clears_the_place], as: {mourner: mourner}}
- id: death_unseats_overseer
  name: The death that unseated an Overseer
  beats:
    - {any_of: [widow_blames_overseer], as: {lost: lost, mourner: mourner, ruler: ruler}}
    - {any_of: [blood_money_nailed_up], as: {mourner: mourner}}
    - {any_of: [mourner_calls_for_the_count], as: {mourner: successor}}
    - {any_of: [challenger_wins_the_count], as: {mourner: successor, ruler: ruler}}
- id: orphan_grown
  name: The orphan grown
  beats:
    - {any_of: [deaths], as: {lost: victim}}
    - {any_of: [orphan_reads_the_entry], as: {lost: lost, orphan: mourner}}
    - {any_of: [orphan_gathers_a_life, orphan_knows_the_signs], as: {lost: lost}}
- id: work_left_half_done
  name: The work left half done
  beats:
    - {any_of: [deaths], as: {lost: victim}}
    - {any_of: [friend_takes_up_the_work], as: {lost: lost, friend: friend}}
    - {any_of: [finished_work_was_a_gift, finished_work_shows_the_join], as: {friend: friend}}
- id: long_game
  name: The long wait
  beats:
    - {any_of: [betrothed_leaves_mid_game], as: {waiter: waiter, rover: rover}}
    - {any_of: [draughts_by_letter_stops], as: {waiter: waiter}}
    - {any_of: [rover_makes_the_move, rover_finds_the_board_kept], as: {waiter: waiter}}
- id: feud_mended
  name: The feud mended
  beats:
    - {any_of: [feud_over_a_borrowing], as: {lender: lender, borrower: borrower}}
    - {any_of: [feud_builds_a_wall], as: {lender: lender}}
    - {any_of: [feud_ends_in_a_wedding, feud_heir_finds_the_thing, feud_ends_through_the_wall], as: {lender: lender}}
- id: feud_to_the_death
  name: The feud that killed
  beats:
    - {any_of: [feud_over_a_borrowing], as: {lender: lender, borrower: borrower}}
    - {any_of: [feud_builds_a_wall], as: {lender: lender}}
    - {any_of: [feud_ends_in_a_death], as: {lender: culprit}}
    - {any_of: [killer_sent_out_of_the_gate, killer_carries_the_wall], as: {lender: culprit}}
- id: tyrant_undone
  name: The tyrant undone
  beats:
    - {any_of: [overseer_rules_by_notice], as: {ruler: ruler, rebel: rebel}}
    - {any_of: [tyrant_counts_heads_nightly], as: {ruler: ruler}}
    - {any_of: [tyrant_is_not_heard], as: {ruler: ruler, rebel: successor}}
- id: chair_changes_hands
  name: The Overseer voted out
  beats:
    - {any_of: [challenge], as: {ruler: ruler, challenger: successor}}
    - {any_of: [challenger_wins_the_count], as: {ruler: ruler, challenger: successor}}
    - {any_of: [old_overseer_minds_the_lamps, old_overseer_asked_at_night], as: {ruler: ruler}}
- id: wrong_dwarf
  name: The wrong dwarf punished
  beats:
    - {any_of: [wrong_dwarf_banished], as: {exile: culprit, thief: thief}}
    - {any_of: [stolen_coins_never_spent], as: {thief: culprit}}
    - {any_of: [wronged_exile_comes_home, wronged_exile_stays_away], as: {thief: culprit}}
- id: guilty_benefactor
  name: The guilty benefactor
  beats:
    - {any_of: [fatal_fall_on_the_stair], as: {lost: victim, killer: killer}}
    - {any_of: [handrail_for_every_stair], as: {killer: killer}}
    - {any_of: [benefactor_confesses_the_killing], as: {killer: culprit}}
- id: daughter_hold
  name: The daughter hold
  beats:
    - {any_of: [party_packs_a_cart], as: {leader: leader}}
    - {any_of: [split], as: {leader: leader}}
    - {any_of: [daughter_hold_sends_a_gift, daughter_hold_comes_home], as: {leader: leader}}
- id: friend_stands_surety
  name: The surety
  beats:
    - {any_of: [surety_stands_for_a_friend], as: {surety: surety, debtor: debtor}}
    - {any_of: [surety_will_not_swear], as: {surety: surety}}
    - {any_of: [surety_proved_right, surety_was_deceived], as: {surety: surety}}
- id: never_forgiven
  name: The betrayal never forgiven
  beats:
    - {any_of: [companion_reported_dead], as: {forsaken: forsaken, culprit: culprit}}
    - {any_of: [dead_companion_crawls_home], as: {forsaken: forsaken}}
    - {any_of: [pardon_asked_every_winter], as: {forsaken: forsaken}}
    - {any_of: [pardon_refused_at_the_deathbed, unforgiving_dwarf_leaves], as: {forsaken: forsaken}}
- id: parents_vault
  name: The parent's work condemned
  beats:
    - {any_of: [child_condemns_the_vault], as: {heir: heir, builder: builder}}
    - {any_of: [builder_sleeps_under_the_vault], as: {heir: heir}}
    - {any_of: [child_lies_down_under_the_vault, child_rebuilds_the_vault], as: {heir: heir}}
- id: heros_one_request
  name: The old hero's one request
  beats:
    - {any_of: [old_hero_claims_the_promise], as: {veteran: veteran, youth: youth}}
    - {any_of: [old_promise_kept, old_promise_refused], as: {veteran: veteran}}
    - {any_of: [spared_thief_keeps_the_vigil, thief_carries_the_hero_home], as: {veteran: veteran}}
