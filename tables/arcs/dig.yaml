- id: warning_unheeded
  name: The warning ignored
  beats:
    - {any_of: [warning], as: {warner: miner, shaft: place}}
    - {any_of: [warning_ignored, warning_overruled], as: {warner: miner, shaft: place, ruler: overseer}}
    - {any_of: [flood, magma_flow, gas_leak, cave_in], as: {shaft: place, lost: victim}}
- id: warner_at_the_door
  name: The door shut from inside
  beats:
    - {any_of: [warning], as: {warner: miner, shaft: place}}
    - {any_of: [warning_ignored, warning_overruled], as: {warner: miner, shaft: place, ruler: overseer}}
    - {any_of: [flood], as: {shaft: place}}
    - {any_of: [door_shut_within], as: {warner: victim, shaft: place}}
- id: warner_laughed_at
  name: The warning that was heeded
  beats:
    - {any_of: [warning], as: {warner: miner, shaft: place}}
    - {any_of: [warning_heeded], as: {warner: miner, shaft: place}}
    - {any_of: [warner_mocked], as: {warner: miner, shaft: place}}
    - {any_of: [mocked_warner_drills, heeded_wall_goes], as: {shaft: place}}
- id: buried_alive
  name: Behind the gravel
  beats:
    - {any_of: [running_gravel], as: {buried: buried}}
    - {any_of: [buried_fed_by_pipe, buried_given_up], as: {buried: buried}}
    - {any_of: [buried_brought_out, buried_walks_in], as: {buried: buried}}
- id: life_of_a_vein
  name: Boom and bust
  beats:
    - {any_of: [rich_vein], as: {vein: place}}
    - {any_of: [vein_rush], as: {vein: place}}
    - {any_of: [vein_pinches_out], as: {vein: place, believer: believer}}
    - {any_of: [vein_salted, vein_found_again], as: {vein: place}}
- id: call_of_the_deep
  name: The one who went down
  beats:
    - {any_of: [depth_fever], as: {delver: delver}}
    - {any_of: [delver_goes_down], as: {delver: delver, holder: holder}}
    - {any_of: [delver_at_the_gate, delver_sends_up], as: {delver: delver}}
- id: friend_in_the_wall
  name: The knocking
  beats:
    - {any_of: [knocking_heard], as: {listener: listener}}
    - {any_of: [knocking_game], as: {listener: listener}}
    - {any_of: [knockers_let_in, knocker_met, knocking_stops], as: {listener: listener}}
- id: monstrosity_provoked
  name: The thing we woke
  beats:
    - {any_of: [monstrosity], as: {beast: foe, finder: miner}}
    - {any_of: [monstrosity_roused], as: {beast: foe}}
    - {any_of: [battle_won, battle_lost], as: {beast: foe}}
- id: lamp_taken
  name: The lamp that was taken
  beats:
    - {any_of: [one_lamp_comes_back], as: {taker: bearer, sleeper: left}}
    - {any_of: [lamp_bearer_turns_back, lamp_left_mourned], as: {taker: bearer}}
    - {any_of: [lamp_left_asks_for_bearer, lamp_wall_read], as: {taker: bearer}}
- id: pale_light
  name: The light that killed
  beats:
    - {any_of: [shining_stone], as: {finder: miner, gallery: place}}
    - {any_of: [pale_light_sickens], as: {finder: miner}}
    - {any_of: [pale_light_old_shift, pale_light_finder_stays], as: {gallery: place, builder: victim}}
