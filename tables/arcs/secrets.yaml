- id: one_peg_moved
  name: The crooked heading
  beats:
    - {any_of: [gas_leak], as: {lost: victim}}
    - {any_of: [surveyor_takes_the_blame], as: {lost: lost, surveyor: surveyor}}
    - {any_of: [surveyor_digs_the_true_line], as: {surveyor: surveyor}}
- id: kindly_slander
  name: The kindly slander
  beats:
    - {any_of: [spotted_fever_fills_the_beds], as: {carrier: carrier}}
    - {any_of: [nurse_slanders_the_water_carrier], as: {carrier: carrier, nurse: nurse}}
    - {any_of: [water_carrier_reads_the_chart], as: {nurse: nurse}}
- id: friend_on_the_night_shift
  name: The friend on the night shift
  beats:
    - {any_of: [bunkmates_never_meet], as: {bunkmate: bunkmate}}
    - {any_of: [invented_dwarf_is_searched_for], as: {bunkmate: bunkmate}}
- id: guest_by_the_wall
  name: The guest by the wall
  beats:
    - {any_of: [seeker_lodges_with_a_friend], as: {host: host}}
    - {any_of: [carpet_is_too_long], as: {host: culprit}}
